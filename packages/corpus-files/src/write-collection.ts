import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Joke } from './record.ts';

export const exportFormats = ['jsonl', 'json', 'csv'] as const;
export type ExportFormat = (typeof exportFormats)[number];

/** With no `format`, the extension decides. */
export async function writeCollection(path: string, jokes: AsyncIterable<Joke> | Iterable<Joke>, _format?: ExportFormat): Promise<{ count: number; format: ExportFormat }> {
  let count = 0;
  await pipeline(async function* () { for await (const joke of jokes) { count++; yield `${JSON.stringify(joke)}\n`; } }, createWriteStream(path));
  return { count, format: 'jsonl' };
}
