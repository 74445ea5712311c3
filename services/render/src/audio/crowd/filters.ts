import { sampleRate } from '@openmic/voice';

/** Takes the next sample of a sound and gives the next sample of the result. */
export type Filter = (sample: number) => number;

/** Passes a band around `frequency`, with a gain of one at its centre. */
export function resonator(frequency: number, bandwidth: number): Filter {
  const radius = Math.exp((-Math.PI * bandwidth) / sampleRate);
  const feedback = 2 * radius * Math.cos((2 * Math.PI * frequency) / sampleRate);
  const gain = (1 - radius * radius) / 2;
  let last = 0;
  let beforeLast = 0;
  return (sample) => {
    const next = sample + feedback * last - radius * radius * beforeLast;
    const output = gain * (next - beforeLast);
    beforeLast = last;
    last = next;
    return output;
  };
}

export function lowPass(frequency: number): Filter {
  const share = 1 - Math.exp((-2 * Math.PI * frequency) / sampleRate);
  let last = 0;
  return (sample) => (last += share * (sample - last));
}

const reverbSeconds = 0.55;

/** A small club: a few dulled echoes that feed back, smeared by two all-pass stages. */
export function room(): Filter {
  const echoes = [557, 683, 809, 941, 1063].map(echo);
  const [first, second] = [allPass(131), allPass(47)];
  return (sample) => sample + 0.12 * second(first(echoes.reduce((sum, next) => sum + next(sample), 0)));
}

function echo(length: number): Filter {
  const feedback = 0.001 ** (length / sampleRate / reverbSeconds);
  const dull = lowPass(4000);
  const line = new Float32Array(length);
  let position = 0;
  return (sample) => {
    const delayed = line[position] ?? 0;
    line[position] = sample + feedback * dull(delayed);
    position = (position + 1) % length;
    return delayed;
  };
}

function allPass(length: number): Filter {
  const line = new Float32Array(length);
  let position = 0;
  return (sample) => {
    const delayed = line[position] ?? 0;
    const stored = sample + 0.6 * delayed;
    line[position] = stored;
    position = (position + 1) % length;
    return delayed - 0.6 * stored;
  };
}
