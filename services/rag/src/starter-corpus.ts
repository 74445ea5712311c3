import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import type { Joke } from './joke-index.ts';
import type { Library } from './retriever.ts';

type StarterJoke = Joke & { topic: string };
type Loading = { signal: AbortSignal; reportFraction?: (fraction: number) => void };

const record = z.object({ topic: z.string(), source: z.string(), text: z.string() });
const batchSize = 40;

export async function readStarterCorpus(): Promise<StarterJoke[]> {
  const lines = (await readFile(new URL('../corpus/starter.jsonl', import.meta.url), 'utf8'))
    .trim()
    .split('\n');
  return lines
    .map((line) => record.parse(JSON.parse(line)))
    .map((joke) => ({ ...joke, id: jokeId(joke.text) }));
}

let starterJokes: StarterJoke[] | undefined;

/** Embeds the starter jokes that the index lacks. It saves by batch, so an interrupted load goes on where it stopped. */
export async function loadStarterCorpus(library: Library, loading: Loading): Promise<void> {
  const { index } = library;
  const lacking = async (): Promise<StarterJoke[]> => {
    const all = (starterJokes ??= await readStarterCorpus());
    const missing = new Set(
      await index.missing(
        all.map(({ id }) => id),
        loading.signal,
      ),
    );
    return all.filter(({ id }) => missing.has(id));
  };
  const jokes = await lacking();
  if (jokes.length === 0) return;
  if (!index.exclusively) return embed(jokes, library, loading);
  // The replica that this one waits for may do all of it.
  await index.exclusively(async () => embed(await lacking(), library, loading), loading.signal);
}

async function embed(
  jokes: StarterJoke[],
  { index, embedder }: Library,
  { signal, reportFraction }: Loading,
): Promise<void> {
  for (let start = 0; start < jokes.length; start += batchSize) {
    reportFraction?.(start / jokes.length);
    const batch = jokes.slice(start, start + batchSize);
    // A good joke seldom names its own topic, so the topic is embedded with it.
    const vectors = await embedder.embed(
      batch.map(({ topic, text }) => `${topic}：${text}`),
      signal,
    );
    await index.add(
      batch.flatMap((joke, at) => (vectors[at] ? [{ joke, vector: vectors[at] }] : [])),
      signal,
    );
  }
}

/** From the text alone, so that the same joke has the same id everywhere. */
function jokeId(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
