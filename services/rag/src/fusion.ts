import type { Candidate } from '@openmic/protocol';
import type { WordMatch } from './joke-store.ts';
import { searchedText, termsOf } from './terms.ts';

export interface FusedJoke {
  jokeId: string;
  text: string;
  /** The cosine, if the dense search found it. */
  similarity?: number | undefined;
}

export type LexicalMatch = WordMatch & { topic?: string | undefined };

/** How many jokes each side offers. It is fixed, so that asking for more does not reorder the first. */
export const fusionDepth = 100;

/** Chosen by measurement: see docs/retrieval.md. */
const denseWeight = 0.2;

/**
 * One ranking from two that are each best first. BM25 counts as a share of the best, and less for a joke that lacks
 * some of the query's terms: one stray character in a short joke is weak evidence. Cosines are stretched so that the
 * best is 1 and the last is 0, which needs no knowledge of the embedding model.
 */
export function fuse(
  query: string,
  dense: readonly Candidate[],
  lexical: readonly LexicalMatch[],
): FusedJoke[] {
  const fused = new Map<string, { joke: FusedJoke; score: number }>();
  const terms = [...new Set(termsOf(query))];
  const bestScore = lexical[0]?.score ?? 1;
  for (const match of lexical) {
    const { jokeId, text, score } = match;
    const words = searchedText(match).normalize('NFKC').toLowerCase();
    const coverage = terms.filter((term) => words.includes(term)).length / terms.length;
    fused.set(jokeId, { joke: { jokeId, text }, score: (score / bestScore) * Math.sqrt(coverage) });
  }

  const [nearest, furthest] = [dense[0]?.similarity ?? 0, dense.at(-1)?.similarity ?? 0];
  for (const { jokeId, text, similarity } of dense) {
    const nearness = nearest > furthest ? (similarity - furthest) / (nearest - furthest) : 1;
    const score = (fused.get(jokeId)?.score ?? 0) + denseWeight * nearness;
    fused.set(jokeId, { joke: { jokeId, text, similarity }, score });
  }
  return [...fused.values()].sort((a, b) => b.score - a.score).map(({ joke }) => joke);
}
