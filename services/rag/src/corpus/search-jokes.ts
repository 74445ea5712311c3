import type { JokeHit } from '@openmic/protocol';
import { rankJokes } from '../retriever.ts';
import type { CorpusLibrary } from './embed-missing.ts';

/** The ranking that a show gets for this query, before it is diversified. */
export async function searchJokes(
  library: CorpusLibrary,
  query: string,
  count: number,
  signal: AbortSignal,
): Promise<JokeHit[]> {
  const [ranking = []] = await rankJokes(library, { queries: [query], count, excludedIds: [] }, signal);
  const similarities = new Map(ranking.slice(0, count).map(({ jokeId, similarity }) => [jokeId, similarity]));
  const jokes = await library.index.jokeStore.get([...similarities.keys()], signal);
  return jokes.map((joke) => ({ joke, similarity: similarities.get(joke.id) }));
}
