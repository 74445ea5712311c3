import { badInput } from '@openmic/errors';
import { paperTotals, sweep, sweepParts, sweepPlace, sweepReport } from '@openmic/evaluation';
import { showRanges } from '@openmic/settings';
import type { Context, Result } from '../context.ts';
import { readCommission, readCount, readParts, type WritingFlags } from './flags.ts';
import { sharedLibrary } from './library.ts';
import { conclude, openSession } from './session.ts';
import { openShowWriter } from './show-writer.ts';

interface Flags extends WritingFlags {
  temperatures?: string;
  repeats: string;
}

export async function run(context: Context, _: string, flags: Flags): Promise<Result> {
  const parts = readParts(flags.only, sweepParts);
  const options = {
    ...(await readCommission(flags)),
    temperatures:
      flags.temperatures === undefined ? [...paperTotals.keys()] : readTemperatures(flags.temperatures),
    repeats: readCount('--repeats', flags.repeats, 100),
  };
  const session = await openSession(context, flags, { options: { command: 'sweep', ...options }, parts });
  const write = parts.includes('write')
    ? await openShowWriter(session, {
        name: 'openmic',
        kind: 'openmic',
        place: sweepPlace,
        settings: context.settings,
        flags,
        library: sharedLibrary(session),
      })
    : undefined;
  const trials = await sweep(session.run, options, { write, scores: parts.includes('scores') });
  return conclude(session, await sweepReport(session.run, options, trials));
}

function readTemperatures(list: string): number[] {
  const [least, most] = showRanges.temperature;
  const words = list.split(',').map((word) => word.trim());
  if (words.some((word) => !/^\d*\.?\d+$/.test(word) || Number(word) > most))
    throw badInput(`--temperatures must be numbers from ${least} to ${most}, not ${JSON.stringify(list)}.`);
  return [...new Set(words.map(Number))].toSorted((a, b) => a - b);
}
