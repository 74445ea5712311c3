import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { toSimplified } from '@openmic/markup';
import type { ReadOptions } from './options.ts';
import type { CorpusRecord, Joke } from './record.ts';

export async function* readCollection(input: string, options: ReadOptions): AsyncIterable<CorpusRecord> {
  for (const [index, line] of (await readFile(input, 'utf8')).split('\n').entries()) {
    if (line.trim() === '') continue;
    const joke: Partial<Joke> = line.startsWith('{') ? JSON.parse(line) : { text: line };
    const place = { file: input, at: `line ${index + 1}` };
    yield { ...joke, kind: 'joke', place, text: toSimplified(joke.text ?? ''), source: options.source ?? joke.source ?? basename(input) };
  }
}
