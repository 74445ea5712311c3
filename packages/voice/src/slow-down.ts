import { sampleRate } from './voice.ts';

const grainLength = 0.012 * sampleRate;
/** Either way. Together that is one period of a 60 Hz voice. */
const searchReach = sampleRate / 120;

/**
 * Plays speech at a `speed` below 1 with its pitch unchanged. Each grain is taken near its place in the
 * original, where it best continues the waveform of the grain before, and the two are cross-faded (WSOLA).
 */
export function slowDown(samples: Float32Array, speed: number): Float32Array {
  if (speed >= 1 || samples.length < 2 * grainLength) return samples;
  const lastStart = samples.length - grainLength;
  const slowed = new Float32Array(Math.round(samples.length / speed));
  let continuation = 0;
  for (let start = 0; start < slowed.length; start += grainLength) {
    const length = Math.min(grainLength, slowed.length - start);
    const place = Math.min(lastStart, Math.round(start * speed));
    const source = closestMatch(
      samples,
      continuation,
      Math.max(0, place - searchReach),
      Math.min(lastStart, place + searchReach),
    );
    for (let index = 0; index < length; index++) {
      const share = 0.5 - 0.5 * Math.cos((Math.PI * index) / grainLength);
      slowed[start + index] =
        (1 - share) * (samples[continuation + index] ?? 0) + share * (samples[source + index] ?? 0);
    }
    continuation = source + grainLength;
  }
  return slowed;
}

/** The start, from `first` to `last`, of the grain that differs least from the one at `model`. */
function closestMatch(samples: Float32Array, model: number, first: number, last: number): number {
  if (model >= first && model <= last) return model;
  let best = { start: first, difference: Infinity };
  for (let start = first; start <= last; start++) {
    let difference = 0;
    for (let index = 0; index < grainLength && difference < best.difference; index++) {
      difference += ((samples[start + index] ?? 0) - (samples[model + index] ?? 0)) ** 2;
    }
    if (difference < best.difference) best = { start, difference };
  }
  return best.start;
}
