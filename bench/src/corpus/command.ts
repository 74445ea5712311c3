import type { Benchmark } from '../benchmark.ts';
import { parseFlags, wholeNumber } from '../flags.ts';
import { missedTargets, runCorpus } from './run-corpus.ts';

export const corpus: Benchmark = async (args, workshop) => {
  const { records } = parseFlags(args, { records: { type: 'string', default: '164200' } });
  const figures = await runCorpus(wholeNumber('--records', records), workshop);
  const missed = missedTargets(figures);
  return { figures: { ...figures, missed }, passed: missed.length === 0 };
};
