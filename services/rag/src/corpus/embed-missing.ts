import type { Embedder } from '@openmic/model-client';
import type { CorpusJoke } from '@openmic/protocol';
import type { CorpusIndex } from '../joke-store.ts';
import { searchedText } from '../terms.ts';

export interface CorpusLibrary {
  index: CorpusIndex;
  embedder: Embedder;
}

/** Those of the jokes that are stored, are not withheld and lack a vector, in the order of the ids. */
export async function unembeddedAmong(
  index: CorpusIndex,
  ids: readonly string[],
  signal: AbortSignal,
): Promise<CorpusJoke[]> {
  const missing = await index.missing([...new Set(ids)], signal);
  if (missing.length === 0) return [];
  return (await index.jokeStore.get(missing, signal)).filter(({ withheld }) => withheld === undefined);
}

/** Gives how many it embedded. */
export async function embedMissing(
  { index, embedder }: CorpusLibrary,
  ids: readonly string[],
  signal: AbortSignal,
): Promise<number> {
  const jokes = await unembeddedAmong(index, ids, signal);
  if (jokes.length === 0) return 0;
  const vectors = await embedder.embed(jokes.map(searchedText), signal);
  await index.addVectors(
    jokes.flatMap(({ id }, at) => (vectors[at] ? [{ id, vector: vectors[at] }] : [])),
    signal,
  );
  return jokes.length;
}
