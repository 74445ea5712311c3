import type { Embedder } from '@openmic/model-client';
import { type CorpusIndex, searchJokes } from '@openmic/rag';
import type { Question } from './questions.ts';

export const top = 10;

/** Whether each search had the question's joke in its top 10. */
export type Hits = Record<'dense' | 'lexical' | 'fused', boolean>;

export async function ask(
  library: { index: CorpusIndex; embedder: Embedder },
  { title, jokeId }: Question,
  signal: AbortSignal,
): Promise<Hits> {
  const { index, embedder } = library;
  const [vector = new Float32Array()] = await embedder.embed([title], signal);
  const finds = (found: { jokeId: string }[]): boolean => found.some((joke) => joke.jokeId === jokeId);
  return {
    dense: finds(await index.search(vector, top, [], signal)),
    lexical: finds(await index.jokeStore.searchWords(title, top, [], signal)),
    fused: (await searchJokes(library, title, top, signal)).some(({ joke }) => joke?.id === jokeId),
  };
}

interface PairedGain {
  won: number;
  lost: number;
  gain: number;
  interval95: [number, number];
}

interface Summary {
  questions: number;
  recallAt10: Record<keyof Hits, number>;
  fusedOverDense: PairedGain;
  fusedOverLexical: PairedGain;
}

export function summarise(hits: Hits[]): Summary {
  const recall = (search: keyof Hits): number =>
    rounded(hits.filter((hit) => hit[search]).length / hits.length);
  return {
    questions: hits.length,
    recallAt10: { dense: recall('dense'), lexical: recall('lexical'), fused: recall('fused') },
    fusedOverDense: pairedGain(hits, 'dense'),
    fusedOverLexical: pairedGain(hits, 'lexical'),
  };
}

/** The difference in recall on the same questions, with its 95% interval by the normal approximation. */
function pairedGain(hits: Hits[], rival: keyof Hits): PairedGain {
  const won = hits.filter((hit) => hit.fused && !hit[rival]).length;
  const lost = hits.filter((hit) => !hit.fused && hit[rival]).length;
  const gain = (won - lost) / hits.length;
  const margin = 1.96 * Math.sqrt(((won + lost) / hits.length - gain ** 2) / hits.length);
  return { won, lost, gain: rounded(gain), interval95: [rounded(gain - margin), rounded(gain + margin)] };
}

export function rounded(share: number): number {
  return Number(share.toFixed(4));
}
