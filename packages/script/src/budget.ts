import type { Brief } from '@openmic/protocol';

/** Spoken characters for each second on stage, with a typical set's pauses and laughs. */
export const charactersPerSecond = 3.35;

/** The real voice differs a little from the estimate, so a set must clear its limits by this share. */
const estimateMargin = 0.03;

type Length = Pick<Brief, 'minSeconds' | 'maxSeconds'>;

/** Below the middle of the range, because sets grow when they are revised. */
export function targetSeconds({ minSeconds, maxSeconds }: Length): number {
  return minSeconds + 0.42 * (maxSeconds - minSeconds);
}

export function targetCharacters(length: Length): number {
  return Math.round(targetSeconds(length) * charactersPerSecond);
}

/** The range that an estimate must fall in for the performance to fall in the brief's. */
export function acceptedSeconds({ minSeconds, maxSeconds }: Length): Length {
  const most = (maxSeconds - minSeconds) / 4;
  return {
    minSeconds: minSeconds + Math.min(minSeconds * estimateMargin, most),
    maxSeconds: maxSeconds - Math.min(maxSeconds * estimateMargin, most),
  };
}
