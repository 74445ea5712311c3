import type { Benchmark } from '../benchmark.ts';
import { parseFlags, wholeNumber } from '../flags.ts';
import { type ChaosOptions, runChaos } from './run-chaos.ts';

export const chaos: Benchmark = async (args, workshop) => {
  const figures = await runChaos({ ...readFlags(args), film: true, workshop });
  return { figures, passed: figures.lost + figures.stuck + figures.divergent === 0 };
};

function readFlags(args: string[]): Pick<ChaosOptions, 'shows' | 'seed' | 'resend'> {
  const flags = parseFlags(args, {
    shows: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    'no-resend': { type: 'boolean', default: false },
  });
  return { shows: wholeNumber('--shows', flags.shows), seed: flags.seed, resend: !flags['no-resend'] };
}
