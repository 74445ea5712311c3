import type { Host } from './context.ts';

export interface Interrupts {
  /** The first Ctrl-C or SIGTERM asks the command to stop in good order. */
  first: AbortSignal;
  /** The second stops waiting for it, which loses nothing saved. */
  second: AbortSignal;
}

export function watchInterrupts(host: Host): Interrupts {
  const [first, second] = [new AbortController(), new AbortController()];
  for (const name of ['SIGINT', 'SIGTERM'] as const)
    host.on(name, () => (first.signal.aborted ? second : first).abort());
  return { first: first.signal, second: second.signal };
}

/** For work that takes no signal, such as reading standard input. The work is abandoned, not stopped. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  const aborted = new Promise<never>((_, reject) => {
    if (signal.aborted) reject(signal.reason);
    signal.addEventListener('abort', () => reject(signal.reason));
  });
  return Promise.race([work, aborted]);
}
