import type { CorpusJoke } from '@openmic/protocol';
import { readListLimit } from '../arguments.ts';
import type { Context, Result } from '../context.ts';
import { table } from '../terminal/format.ts';
import { allJokes } from './all-jokes.ts';
import { openCorpus } from './open-corpus.ts';
import { oneLine } from './wording.ts';

interface Flags {
  withheld?: boolean;
  source?: string;
  limit?: string;
}

export async function run(context: Context, _: string, flags: Flags): Promise<Result> {
  const limit = readListLimit(flags.limit);
  using corpus = await openCorpus(context);
  const jokes: CorpusJoke[] = [];
  for await (const joke of allJokes(corpus, flags, context.signal)) if (jokes.push(joke) === limit) break;

  return {
    json: jokes,
    // Lining up a large corpus takes long, and `--json` has no use for it.
    get text() {
      const rows = jokes.map(({ id, source, withheld = '', text }) => [
        id,
        oneLine(source, 24),
        withheld,
        oneLine(text, 24),
      ]);
      return rows.length > 0 ? table([['ID', 'SOURCE', 'WITHHELD', 'TEXT'], ...rows]) : 'No such jokes.';
    },
  };
}
