import type { Embedder } from '@openmic/model-client';
import type { Candidate } from '@openmic/protocol';
import { diversify } from './diversity.ts';
import { fuse, type FusedJoke, fusionDepth, type LexicalMatch } from './fusion.ts';
import type { JokeIndex } from './joke-index.ts';
import { isCorpusIndex, type JokeStore } from './joke-store.ts';

export interface Library {
  index: JokeIndex;
  embedder: Embedder;
}

interface JokeSearch {
  queries: string[];
  count: number;
  excludedIds: string[];
}

/** Each query's fused ranking, which has at least `count` jokes if the corpus can give them. */
export async function rankJokes(
  { index, embedder }: Library,
  { queries, count, excludedIds }: JokeSearch,
  signal: AbortSignal,
): Promise<FusedJoke[][]> {
  const depth = Math.max(fusionDepth, count);
  const vectors = await embedder.embed(queries, signal);
  return Promise.all(
    queries.map(async (query, at) => {
      const vector = vectors[at];
      const [dense, lexical] = await Promise.all([
        vector ? index.search(vector, depth, excludedIds, signal) : [],
        isCorpusIndex(index) ? matchWords(index.jokeStore, query, depth, excludedIds, signal) : [],
      ]);
      return fuse(query, dense, lexical);
    }),
  );
}

/** With their topics, which are searched too. */
async function matchWords(
  store: JokeStore,
  query: string,
  count: number,
  excludedIds: string[],
  signal: AbortSignal,
): Promise<LexicalMatch[]> {
  const matches = await store.searchWords(query, count, excludedIds, signal);
  const jokes = await store.get(
    matches.map(({ jokeId }) => jokeId),
    signal,
  );
  const topics = new Map(jokes.map(({ id, topic }) => [id, topic]));
  return matches.map((match) => ({ ...match, topic: topics.get(match.jokeId) }));
}

/** The scorer's candidates: the best of every query, and no premise twice. A retelling of an excluded joke stays out too. */
export async function findCandidates(
  library: Library,
  search: JokeSearch,
  signal: AbortSignal,
): Promise<Candidate[]> {
  const { index } = library;
  const rankings = await rankJokes(library, search, signal);
  const excluded = isCorpusIndex(index) ? await index.jokeStore.get(search.excludedIds, signal) : [];
  const spent = excluded.map(({ text }) => text);
  return diversify(rankings, search.count, spent).map(({ jokeId, text, similarity = 0 }) => ({
    jokeId,
    text,
    similarity,
  }));
}
