import { badInput } from '@openmic/errors';
import { Aspect, type Limits, type RenderOptions, type Staging } from '@openmic/protocol';
import type { Settings } from '@openmic/settings';

export interface StagingFlags {
  voice?: string;
  aspect?: '16:9' | '9:16';
  audioOnly?: boolean;
}

/** `OPENMIC_VOICE` does not replace a voice that the show already has; `--voice` does. */
export function readStagingFlags(
  { variables }: Settings,
  flags: StagingFlags,
  earlier?: RenderOptions,
): Staging {
  return {
    voice: flags.voice ?? (earlier?.voice || variables.OPENMIC_VOICE),
    aspect: flags.aspect
      ? { '16:9': Aspect.LANDSCAPE, '9:16': Aspect.PORTRAIT }[flags.aspect]
      : Aspect.UNSPECIFIED,
    audioOnly: flags.audioOnly ?? false,
  };
}

/** What is not set stays as the show has it. */
export function readLimits({ variables }: Settings): Limits {
  return { roundLimit: variables.OPENMIC_ROUNDS, tokenCeiling: variables.OPENMIC_MAX_TOKENS };
}

/** `--limit` of a list. */
export function readListLimit(value: string | undefined): number {
  if (value !== undefined && !/^[1-9]\d*$/.test(value))
    throw badInput(`--limit must be a whole number from 1, not ${JSON.stringify(value)}.`);
  return Number(value ?? Number.POSITIVE_INFINITY);
}
