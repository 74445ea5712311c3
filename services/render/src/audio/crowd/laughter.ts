import { sampleRate } from '@openmic/voice';
import { ramp } from '../loudness.ts';
import { lowPass, resonator } from './filters.ts';
import type { Random } from './random.ts';

interface Laugher {
  pitch: number;
  formants: [number, number, number];
  breathiness: number;
  /** Seconds from one "ha" to the next. */
  period: number;
}

const people = 16;

/** Adds a laughing audience to `track`. A few people sit close, so that single laughs stand out of the crowd. */
export function addLaughter(track: Float32Array, random: Random): void {
  const seconds = track.length / sampleRate;
  for (let seat = 0; seat < people; seat++) {
    const laugher = inventLaugher(random);
    const nearness = Math.max(0.13, 0.68 ** seat);
    const stop = seconds * random(0.7, 0.95);
    let time = random(0, Math.min(0.35, seconds / 4));
    // Each bout is one breath: it starts high and loud, then sinks and slows.
    while (time < stop) {
      const bursts = Math.floor(random(5, 11));
      for (let burst = 0; burst < bursts && time < stop; burst++) {
        const spent = burst / bursts;
        const pitch = laugher.pitch * (1.2 - 0.35 * spent) * random(0.95, 1.05);
        const gain = nearness * (1 - 0.65 * spent) * (1 - (0.5 * time) / seconds) * random(0.75, 1);
        addBurst(track.subarray(Math.round(time * sampleRate)), { ...laugher, pitch }, gain, random);
        time += laugher.period * (1 + 0.2 * spent) * random(0.92, 1.08);
      }
      time += random(0.25, 0.6);
    }
  }
}

function inventLaugher(random: Random): Laugher {
  const high = random(0, 1) < 0.55;
  const tract = high ? random(1.08, 1.2) : random(0.93, 1.05);
  return {
    pitch: high ? random(270, 430) : random(140, 240),
    formants: [random(600, 820) * tract, random(1100, 1550) * tract, random(2400, 2750) * tract],
    breathiness: random(0.15, 0.4),
    period: random(0.17, 0.24),
  };
}

/** One "ha": a puff of breath, then a vowel whose pitch arches and falls. */
function addBurst(track: Float32Array, laugher: Laugher, gain: number, random: Random): void {
  const length = Math.round(laugher.period * random(0.55, 0.7) * sampleRate);
  const first = resonator(laugher.formants[0], 130);
  const second = resonator(laugher.formants[1], 160);
  const third = resonator(laugher.formants[2], 250);
  const soften = lowPass(1800);
  let phase = 0;
  let jitter = 1;
  for (let index = 0; index < Math.min(length, track.length); index++) {
    const progress = index / length;
    phase += (laugher.pitch * jitter * (1 + 0.6 * progress - 0.85 * progress * progress)) / sampleRate;
    if (phase >= 1) {
      phase -= 1;
      jitter = random(0.98, 1.02);
    }
    // The change of airflow through the vocal folds: they open slowly and snap shut.
    const open = phase / 0.65;
    const pulse = open < 1 ? open * (2 - 3 * open) : -Math.exp((1 - open) * 20);
    const voiced = pulse * ramp(progress - 0.15, 0.15) * ramp(1 - progress, 0.65);
    const breath = random(-1, 1) * laugher.breathiness * ramp(progress, 0.12) * ramp(1 - progress, 0.85);
    const source = voiced + soften(breath) * 2;
    track[index] = (track[index] ?? 0) + gain * (first(source) - 0.8 * second(source) + 0.35 * third(source));
  }
}
