import type { Embedder } from '@openmic/model-client';
import type { Candidate } from '@openmic/protocol';
import type { JokeIndex } from './joke-index.ts';

export interface Library {
  index: JokeIndex;
  embedder: Embedder;
}

/** The nearest jokes to several queries. The queries take turns, so that no single one fills the list. */
export async function nearestJokes(
  { index, embedder }: Library,
  search: { queries: string[]; count: number; excludedIds: string[] },
  signal: AbortSignal,
): Promise<Candidate[]> {
  const vectors = await embedder.embed(search.queries, signal);
  const rankings = await Promise.all(
    vectors.map((vector) => index.search(vector, search.count, search.excludedIds, signal)),
  );
  const interleaved = Array.from({ length: search.count }, (_, rank) =>
    rankings.flatMap((ranking) => ranking[rank] ?? []),
  ).flat();
  return [...new Map(interleaved.map((candidate) => [candidate.jokeId, candidate])).values()].slice(
    0,
    search.count,
  );
}
