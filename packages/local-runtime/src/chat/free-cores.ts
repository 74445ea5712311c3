import { cpus } from 'node:os';

export interface CpuSample {
  wallMs: number;
  /** Processor time, summed over the cores, that this process used or could have used. */
  availableMs: number;
}

const intervalMs = 1000;
/** A core counts as free while others take no more than this share of it. */
const tolerance = 0.25;

/**
 * llama.cpp's threads wait for each other by spinning, so one thread more than there are free cores makes it
 * several times slower. Until it is disposed, this reports how many threads to use, once a second.
 */
export function watchFreeCores(most: number, onThreads: (threads: number) => void): Disposable {
  let previous = sample();
  const timer = setInterval(() => {
    const current = sample();
    if (previous && current) onThreads(threadsFor(previous, current, most));
    previous = current;
  }, intervalMs).unref();
  return { [Symbol.dispose]: () => clearInterval(timer) };
}

export function threadsFor(before: CpuSample, after: CpuSample, most: number): number {
  const free = (after.availableMs - before.availableMs) / (after.wallMs - before.wallMs);
  return Math.max(1, Math.min(most, Math.floor(free + tolerance)));
}

/**
 * Undefined where the system keeps its processor times to itself. Time given to low-priority programs is not spare:
 * Linux shares processors between terminal sessions equally, whatever their priorities.
 */
function sample(): CpuSample | undefined {
  const spareMs = cpus().reduce((sum, { times }) => sum + times.idle, 0);
  const { user, system } = process.cpuUsage();
  return spareMs > 0
    ? { wallMs: performance.now(), availableMs: spareMs + (user + system) / 1000 }
    : undefined;
}
