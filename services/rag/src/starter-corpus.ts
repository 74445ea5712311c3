import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Embedder } from '@openmic/model-client';
import { z } from 'zod';
import type { Joke, JokeIndex } from './joke-index.ts';

const record = z.object({ topic: z.string(), source: z.string(), text: z.string() });
const batchSize = 40;

export async function readStarterCorpus(): Promise<(Joke & { topic: string })[]> {
  const lines = (await readFile(new URL('../corpus/starter.jsonl', import.meta.url), 'utf8'))
    .trim()
    .split('\n');
  return lines
    .map((line) => record.parse(JSON.parse(line)))
    .map((joke) => ({ ...joke, id: jokeId(joke.text) }));
}

/** Embeds the starter jokes that the index lacks. It saves by batch, so an interrupted load goes on where it stopped. */
export async function loadStarterCorpus(
  { index, embedder }: { index: JokeIndex; embedder: Embedder },
  { signal, reportFraction }: { signal: AbortSignal; reportFraction?: (fraction: number) => void },
): Promise<void> {
  const all = await readStarterCorpus();
  const missing = new Set(await index.missing(all.map(({ id }) => id)));
  const jokes = all.filter(({ id }) => missing.has(id));
  for (let start = 0; start < jokes.length; start += batchSize) {
    reportFraction?.(start / jokes.length);
    const batch = jokes.slice(start, start + batchSize);
    // A good joke seldom names its own topic, so the topic is embedded with it.
    const vectors = await embedder.embed(
      batch.map(({ topic, text }) => `${topic}：${text}`),
      signal,
    );
    await index.add(batch.flatMap((joke, at) => (vectors[at] ? [{ joke, vector: vectors[at] }] : [])));
  }
}

/** From the text alone, so that the same joke has the same id everywhere. */
function jokeId(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
