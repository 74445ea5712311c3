import { OpenMicError } from '@openmic/errors';

const mostRetries = 4;
const longestWaitMs = 60_000;
/** A second try for a server that is restarting, but only where failing was quick. */
const quickFailureMs = 2000;

interface Listener {
  signal?: AbortSignal | undefined;
  onRetry?: ((reason: string) => void) | undefined;
}

/** One job's allowance of retries. The result waits out a temporary fault, or rethrows it. */
export function createPatience({ signal, onRetry }: Listener): (error: unknown) => Promise<void> {
  const startedAt = Date.now();
  let retries = 0;
  return async (error) => {
    if (!(error instanceof OpenMicError) || retries >= mostRetries) throw error;
    const mayBeRestarting =
      error.code === 'endpoint-unreachable' && retries === 0 && Date.now() - startedAt < quickFailureMs;
    if (!error.retryable && !mayBeRestarting) throw error;
    // The waits for a rate limit add up to more than the minute that most limits count over.
    const backoffMs = (error.code === 'rate-limited' ? 4000 : 500) * 2 ** retries++;
    const waitMs = error.retryAfterMs ?? backoffMs * (1 + Math.random() / 4);
    if (waitMs > longestWaitMs) throw error;
    onRetry?.(error.message);
    await sleep(waitMs, signal);
  };
}

export async function patiently<T>(signal: AbortSignal | undefined, attempt: () => Promise<T>): Promise<T> {
  const waitOut = createPatience({ signal });
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      await waitOut(error);
    }
  }
}

async function sleep(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  signal?.throwIfAborted();
  const { promise, resolve } = Promise.withResolvers<void>();
  const wake = (): void => resolve();
  const timer = setTimeout(wake, milliseconds);
  signal?.addEventListener('abort', wake);
  await promise;
  clearTimeout(timer);
  signal?.removeEventListener('abort', wake);
  signal?.throwIfAborted();
}
