export interface Span {
  startMs: number;
  endMs: number;
}

export function mix(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** Rises gently from 0 to 1, and stays there. */
export function ease(progress: number): number {
  const clamped = Math.min(1, Math.max(0, progress));
  return clamped * clamped * (3 - 2 * clamped);
}

export function wave(timeMs: number, periodMs: number): number {
  return Math.sin((2 * Math.PI * timeMs) / periodMs);
}

/** Looks random, from 0 to 1, and is always the same for one whole number. */
export function scatter(seed: number): number {
  let bits = Math.imul(seed ^ 0x5bd1e995, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}

/** Wanders between -1 and 1: moves to a new value once a period, taking the given share of it. */
export function wander(timeMs: number, periodMs: number, movingShare = 1): number {
  const step = Math.floor(timeMs / periodMs);
  const progress = ease((timeMs / periodMs - step) / movingShare);
  return 2 * mix(scatter(step + periodMs), scatter(step + periodMs + 1), progress) - 1;
}

/** The index of the last of these ordered spans that has started, or -1. */
export function lastStarted(spans: readonly Span[], timeMs: number): number {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.startMs ?? Infinity) <= timeMs) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** From 0 to 1: rises when one of these ordered spans starts and falls after it ends, without a jump. */
export function envelope(spans: readonly Span[], timeMs: number, riseMs: number, fallMs: number): number {
  let level = 0;
  for (let index = lastStarted(spans, timeMs); ; index -= 1) {
    const span = spans[index];
    if (span === undefined || timeMs >= span.endMs + fallMs) return Math.min(1, level);
    level += ease((timeMs - span.startMs) / riseMs) * (1 - ease((timeMs - span.endMs) / fallMs));
  }
}
