import { collectionName, readCollection } from '@openmic/corpus-files';
import { badInput } from '@openmic/errors';
import { calibrate, type RatedJoke, sampleJokes } from '@openmic/evaluation';
import type { Context, Result } from '../context.ts';
import { readCount, type RunFlags } from './flags.ts';
import { conclude, digestOf, openSession } from './session.ts';

interface Flags extends RunFlags {
  limit: string;
  seed: string;
  batch: string;
  column?: string;
  encoding?: string;
}

/** A correlation of fewer has no interval. */
const fewestJokes = 4;

export async function run(context: Context, path: string, flags: Flags): Promise<Result> {
  const { workshop, signal } = context;
  const limit = readCount('--limit', flags.limit, 10_000, fewestJokes);
  const seed = readCount('--seed', flags.seed, 1_000_000_000, 0);
  const batch = readCount('--batch', flags.batch, 100);

  const rated: RatedJoke[] = [];
  const { column, encoding } = flags;
  for await (const record of readCollection(path, { column, encoding, workshop, signal })) {
    if (record.kind === 'joke' && record.rating !== undefined)
      rated.push({ text: record.text, rating: record.rating });
  }
  const sample = sampleJokes(rated, limit, seed);
  if (sample.length < fewestJokes) {
    throw badInput(
      `${path} has ${sample.length} rated jokes, and a correlation needs ${fewestJokes} or more.`,
      'Give the file a column or field of numbers that is called rating.',
    );
  }

  const options = { command: 'calibrate', limit, seed, batch, sample: digestOf(sample) };
  const session = await openSession(context, flags, { options, parts: ['jokes'] });
  return conclude(session, await calibrate(session.run, collectionName(path), sample, batch));
}
