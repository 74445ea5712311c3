import { parseArgs } from 'node:util';
import { badInput, describeError } from '@openmic/errors';
import type { Benchmark } from '../benchmark.ts';
import { type ChaosOptions, runChaos } from './run-chaos.ts';

export const chaos: Benchmark = async (args, workshop) => {
  const figures = await runChaos({ ...readFlags(args), film: true, workshop });
  return { figures, passed: figures.lost + figures.stuck + figures.divergent === 0 };
};

function readFlags(args: string[]): Pick<ChaosOptions, 'shows' | 'seed' | 'resend'> {
  const { shows, seed, 'no-resend': noResend } = parseFlags(args);
  if (!/^[1-9]\d{0,5}$/.test(shows))
    throw badInput(`--shows must be a whole number from 1 to 999999, not ${JSON.stringify(shows)}.`);
  return { shows: Number(shows), seed, resend: !noResend };
}

function parseFlags(args: string[]) {
  const options = {
    shows: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    'no-resend': { type: 'boolean', default: false },
  } as const;
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw badInput(describeError(error), 'See scripts/bench --help.');
  }
}
