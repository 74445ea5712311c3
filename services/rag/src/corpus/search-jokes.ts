import type { JokeHit } from '@openmic/protocol';
import type { CorpusLibrary } from './embed-missing.ts';

/** The dense and the lexical ranking take turns. */
export async function searchJokes(
  { index, embedder }: CorpusLibrary,
  query: string,
  count: number,
  signal: AbortSignal,
): Promise<JokeHit[]> {
  const [vector] = await embedder.embed([query], signal);
  const dense = vector ? await index.search(vector, count, [], signal) : [];
  const lexical = await index.jokeStore.searchWords(query, count, [], signal);
  const ids = Array.from({ length: count }, (_, rank) => [lexical[rank] ?? [], dense[rank] ?? []])
    .flat(2)
    .map(({ jokeId }) => jokeId);
  return (await index.jokeStore.get([...new Set(ids)].slice(0, count), signal)).map((joke) => ({
    joke,
    similarity: dense.find(({ jokeId }) => jokeId === joke.id)?.similarity,
  }));
}
