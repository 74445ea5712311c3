import { resolve } from 'node:path';
import { type ExportFormat, type Joke, writeCollection } from '@openmic/corpus-files';
import { badInput } from '@openmic/errors';
import type { Context, Result } from '../context.ts';
import { allJokes } from './all-jokes.ts';
import { openCorpus } from './open-corpus.ts';
import { counted } from './wording.ts';

/** Withheld jokes go out too, and are withheld again when they come back. */
export async function run(
  context: Context,
  path: string,
  { source, format: wanted, force }: { source?: string; format?: ExportFormat; force?: boolean },
): Promise<Result> {
  const { terminal, signal } = context;
  using corpus = await openCorpus(context);
  if (source !== undefined && (await allJokes(corpus, { source }, signal).next()).done)
    throw badInput(
      `No joke has the source ${JSON.stringify(source)}.`,
      'See the sources with: openmic corpus stats',
    );

  async function* jokes(): AsyncGenerator<Joke> {
    let written = 0;
    for await (const { withheld: _, ...joke } of allJokes(corpus, { source }, signal)) {
      yield joke;
      if (++written % 1000 === 0) terminal.status(`Exporting: ${counted(written, 'joke')} so far`);
    }
  }
  const { count, format } = await writeCollection(path, jokes(), { format: wanted, force });
  return {
    json: { file: resolve(path), format, exported: count },
    text: `Exported ${counted(count, 'joke')} to ${path}.`,
  };
}
