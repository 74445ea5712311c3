import { readCollection } from '@openmic/corpus-files';
import { badInput } from '@openmic/errors';
import type { Corpus } from '@openmic/rag';
import type { Context, Result } from '../context.ts';
import { reportImport } from './import-report.ts';
import { Ledger } from './ledger.ts';
import { openCorpus } from './open-corpus.ts';
import { trackProgress } from './progress.ts';
import { Rehearsal } from './rehearsal.ts';

interface Flags {
  column?: string;
  encoding?: string;
  source?: string;
  dryRun?: boolean;
}

/** Every input is read to its end before a joke is stored, so a bad one leaves the corpus as it was. */
export async function run(context: Context, _: string, flags: Flags, inputs: string[]): Promise<Result> {
  const { dryRun = false, ...reading } = flags;
  if (flags.source?.trim() === '') throw badInput('--source must not be empty.');
  using unlessReported = new DisposableStack();
  const ledger = unlessReported.use(new Ledger());
  for (const input of inputs) await read(context, input, reading, ledger);

  using corpus = await openCorpus(context, { dryRun });
  await offer(context, ledger, corpus, dryRun);
  const result = reportImport(ledger, dryRun);
  unlessReported.move();
  return result;
}

async function read(
  { workshop, signal, terminal }: Context,
  input: string,
  { column, encoding, source }: Flags,
  ledger: Ledger,
): Promise<void> {
  const label = `Reading ${input}`;
  const onProgress = (bytes: { done: number; total: number }): void =>
    terminal.step({ label, ...bytes, unit: 'bytes' });
  for await (const record of readCollection(input, {
    column,
    encoding,
    source,
    workshop,
    signal,
    onProgress,
  })) {
    signal.throwIfAborted();
    ledger.add(record);
  }
  onProgress({ done: 0, total: 0 });
}

async function offer(
  { terminal, signal }: Context,
  ledger: Ledger,
  corpus: Corpus,
  dryRun: boolean,
): Promise<void> {
  using rehearsal = dryRun ? new Rehearsal(corpus) : undefined;
  const report = trackProgress(terminal, dryRun ? 'Checking' : 'Importing', ledger.offered);
  let done = 0;
  try {
    for (const { jokes, settle } of ledger.batches()) {
      settle(
        rehearsal
          ? await rehearsal.fatesOf(jokes, signal)
          : (await corpus.addJokes({ jokes, dryRun }, signal)).fates,
      );
      report((done += jokes.length));
    }
  } catch (error) {
    if (!dryRun)
      terminal.say(`Stopped after ${done} of ${ledger.offered} jokes. The same command goes on from there.`);
    throw error;
  }
}
