import { addAbortListener } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** Whether the whole time passed before the signal aborted. */
export function waited(milliseconds: number, signal: AbortSignal): Promise<boolean> {
  return sleep(milliseconds, true, { signal }).catch(() => false);
}

/** A signal that aborts this long after the given one, unless it is disposed first. */
export function abortedAfter(
  signal: AbortSignal,
  milliseconds: number,
): Disposable & { signal: AbortSignal } {
  if (milliseconds === 0) return { signal, [Symbol.dispose]: () => undefined };
  const later = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const listening = addAbortListener(signal, () => {
    timer = setTimeout(() => later.abort(signal.reason), milliseconds);
  });
  return {
    signal: later.signal,
    [Symbol.dispose]() {
      listening[Symbol.dispose]();
      clearTimeout(timer);
    },
  };
}
