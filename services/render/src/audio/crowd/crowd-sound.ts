import { sampleRate } from '@openmic/voice';
import { evenOut, ramp, speechLevel } from '../loudness.ts';
import { addApplause } from './applause.ts';
import { room } from './filters.ts';
import { addLaughter } from './laughter.ts';
import { seededRandom } from './random.ts';

/** 9 dB below the voice. */
const crowdLevel = 0.35 * speechLevel;

/** The audience, for exactly `length` samples that begin and end in silence. Each seed is a different reaction. */
export function crowdSound(kind: 'laughter' | 'applause', length: number, seed: number): Float32Array {
  const dry = new Float32Array(length);
  (kind === 'laughter' ? addLaughter : addApplause)(dry, seededRandom(seed));

  const reverberate = room();
  const rise = Math.min(0.08 * sampleRate, length / 4);
  const fall = Math.min(0.6 * sampleRate, length / 3);
  const faded = dry.map(
    (sample, index) => reverberate(sample) * ramp(index, rise) * ramp(length - 1 - index, fall),
  );
  return evenOut(faded, crowdLevel);
}
