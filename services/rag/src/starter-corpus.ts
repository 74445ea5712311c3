import { readFileSync } from 'node:fs';
import type { CorpusJoke } from '@openmic/protocol';
import { z } from 'zod';
import { embedMissing, unembeddedAmong } from './corpus/embed-missing.ts';
import { jokeId } from './corpus/joke-id.ts';
import type { Joke, JokeIndex } from './joke-index.ts';
import { isCorpusIndex, type JokeStore } from './joke-store.ts';
import type { Library } from './retriever.ts';
import { searchedText } from './terms.ts';

type StarterJoke = Joke & { topic: string };
type Loading = { signal: AbortSignal; reportFraction?: (fraction: number) => void };

export const starterSource = 'model-written';

const record = z.object({ topic: z.string(), source: z.string(), text: z.string() });
const batchSize = 40;
const storedMark = 'starter-jokes';

let parsed: Map<string, StarterJoke> | undefined;

function starterJokes(): Map<string, StarterJoke> {
  return (parsed ??= new Map(
    readFileSync(new URL('../corpus/starter.jsonl', import.meta.url), 'utf8')
      .trim()
      .split('\n')
      .map((line) => record.parse(JSON.parse(line)))
      .map((joke) => ({ ...joke, id: jokeId(joke.text) }))
      .map((joke) => [joke.id, joke]),
  ));
}

export async function readStarterCorpus(): Promise<StarterJoke[]> {
  return [...starterJokes().values()];
}

/** What a store keeps for a joke of `JokeIndex.add`, or of an index from before stores kept topics. */
export function asCorpusJoke({ id, text, source }: Joke): CorpusJoke {
  return { id, text, source, topic: starterJokes().get(id)?.topic };
}

/** Once in a store's life, so that starter jokes which the user removes stay away. */
export async function storeStarterJokes(store: JokeStore, signal: AbortSignal): Promise<void> {
  if (await store.hasMark(storedMark, signal)) return;
  await store.exclusively(async () => {
    if (await store.hasMark(storedMark, signal)) return;
    await store.put(await readStarterCorpus(), signal);
    await store.setMark(storedMark, signal);
  }, signal);
}

/** Embeds the starter jokes that the index lacks. It saves by batch, so an interrupted load goes on where it stopped. */
export async function loadStarterCorpus(library: Library, loading: Loading): Promise<void> {
  const { index } = library;
  const { signal, reportFraction } = loading;
  if (isCorpusIndex(index)) await storeStarterJokes(index.jokeStore, signal);
  if ((await unembeddedStarters(index, signal)).length === 0) return;

  async function load(): Promise<void> {
    // The replica that this one waited for may have done all of it.
    const ids = await unembeddedStarters(index, signal);
    for (let start = 0; start < ids.length; start += batchSize) {
      reportFraction?.(start / ids.length);
      await embed(library, ids.slice(start, start + batchSize), signal);
    }
  }
  await (index.exclusively ? index.exclusively(load, signal) : load());
}

/** The ids of the starter jokes that `loadStarterCorpus` would embed. */
export async function unembeddedStarters(index: JokeIndex, signal: AbortSignal): Promise<string[]> {
  const ids = [...starterJokes().keys()];
  if (isCorpusIndex(index)) return (await unembeddedAmong(index, ids, signal)).map(({ id }) => id);
  return index.missing(ids, signal);
}

async function embed({ index, embedder }: Library, ids: string[], signal: AbortSignal): Promise<void> {
  if (isCorpusIndex(index)) {
    await embedMissing({ index, embedder }, ids, signal);
    return;
  }
  const jokes = ids.flatMap((id) => starterJokes().get(id) ?? []);
  const vectors = await embedder.embed(jokes.map(searchedText), signal);
  await index.add(
    jokes.flatMap((joke, at) => (vectors[at] ? [{ joke, vector: vectors[at] }] : [])),
    signal,
  );
}
