import { sampleRate } from '@openmic/voice';
import { lowPass, resonator } from './filters.ts';
import type { Random } from './random.ts';

const people = 32;
const clapLength = 0.04 * sampleRate;

/** Adds an applauding audience to `track`. Each person has a tempo and a pair of hands, and stops in their own time. */
export function addApplause(track: Float32Array, random: Random): void {
  const seconds = track.length / sampleRate;
  for (let seat = 0; seat < people; seat++) {
    const nearness = 1 / (1 + seat / 8);
    const period = random(0.2, 0.34);
    const hollow = random(700, 2200);
    const stop = seconds - random(0.05, 0.4) * Math.min(seconds, 4);
    for (let time = random(0, Math.min(0.45, seconds / 4)); time < stop; time += period * random(0.9, 1.1)) {
      addClap(
        track.subarray(Math.round(time * sampleRate)),
        hollow * random(0.9, 1.1),
        nearness * random(0.6, 1),
        random,
      );
    }
  }
}

/** A burst of noise that rings briefly in the hollow between the palms. */
function addClap(track: Float32Array, hollow: number, gain: number, random: Random): void {
  const ring = resonator(hollow, hollow / 2.5);
  const soften = lowPass(5000);
  const decayLength = random(0.003, 0.007) * sampleRate;
  for (let index = 0; index < Math.min(clapLength, track.length); index++) {
    const noise = random(-1, 1) * Math.exp(-index / decayLength);
    track[index] = (track[index] ?? 0) + gain * soften(ring(noise) + 0.1 * noise);
  }
}
