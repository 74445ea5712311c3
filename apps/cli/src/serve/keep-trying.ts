import { setTimeout as sleep } from 'node:timers/promises';
import { OpenMicError } from '@openmic/errors';
import type { Log } from './log.ts';

const longestPauseMs = 2000;

/** Repeats the attempt for as long as a server is away, and logs why. A refusal is not repeated. */
export async function keepTrying<T>(
  { log, signal }: { log: Log; signal: AbortSignal },
  attempt: () => Promise<T>,
  isPassing: (error: OpenMicError) => boolean = isAway,
): Promise<T> {
  for (let pauseMs = 100; ; pauseMs = Math.min(2 * pauseMs, longestPauseMs)) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof OpenMicError && isPassing(error))) throw error;
      log.fault('waiting', error);
    }
    await sleep(pauseMs, undefined, { signal });
  }
}

function isAway({ retryable, code }: OpenMicError): boolean {
  return retryable || code === 'endpoint-unreachable';
}
