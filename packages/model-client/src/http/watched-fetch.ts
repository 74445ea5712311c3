import { OpenMicError } from '@openmic/errors';
import { addressOf, sharedByEndpoint } from '../endpoint.ts';
import type { Server } from '../endpoint.ts';
import { unreachable } from './faults.ts';
import { networkFetch } from './network.ts';

const firstProbeMs = 4000;
const probeTimeoutMs = 18_000;
const probeIntervalMs = 30_000;
const longestSilenceMs = 30 * 60_000;
/** A server that does one thing at a time sends nothing to a request in its queue, so while it is busy that one waits on. */
const gracesInQueue = 7;

/** Counts what has arrived from an endpoint, on any request. */
const activityOf = sharedByEndpoint(() => ({ arrivals: 0 }));

/**
 * Fetches with no limit on a slow model, yet gives up on a dead server within 22 s: while the response
 * headers are awaited, `GET /models` is asked on the side, and any answer to it counts as a sign of life.
 * So does traffic on another request, since some servers do one thing at a time.
 */
export async function watchedFetch(server: Server, url: string, init: RequestInit): Promise<Response> {
  const send = server.fetch ?? (await networkFetch());
  const activity = activityOf(server);
  const watchdog = new AbortController();
  const answered = new AbortController();
  const signal = AbortSignal.any([watchdog.signal, ...(init.signal ? [init.signal] : [])]);

  async function probe(): Promise<void> {
    const arrivals = activity.arrivals;
    const late = new AbortController();
    const deadline = setTimeout(() => late.abort(), probeTimeoutMs);
    const options = { headers: init.headers, signal: AbortSignal.any([late.signal, answered.signal]) };
    try {
      await (await send(`${server.baseUrl.replace(/\/+$/, '')}/models`, options)).body?.cancel();
    } catch {
      // A probe that is turned away proves nothing about a request that was let in; only silence does.
      if (late.signal.aborted && activity.arrivals === arrivals && !answered.signal.aborted) {
        watchdog.abort(unreachable(server, 'it does not answer'));
      }
    }
    clearTimeout(deadline);
    if (!answered.signal.aborted) nextProbe = setTimeout(() => void probe(), probeIntervalMs);
  }

  async function hear<T>(arrival: Promise<T>, graces = 0): Promise<T> {
    let silence: NodeJS.Timeout | undefined;
    function listen(): void {
      const { arrivals } = activity;
      silence = setTimeout(() => {
        if (activity.arrivals !== arrivals && graces-- > 0) listen();
        else watchdog.abort(stalled(server));
      }, longestSilenceMs).unref();
    }
    listen();
    try {
      const value = await arrival;
      activity.arrivals++;
      return value;
    } catch (error) {
      throw watchdog.signal.aborted ? watchdog.signal.reason : error;
    } finally {
      clearTimeout(silence);
    }
  }

  let nextProbe = setTimeout(() => void probe(), firstProbeMs);
  const response = await hear(send(url, { ...init, signal }), gracesInQueue).finally(() => {
    clearTimeout(nextProbe);
    answered.abort();
  });
  const reader = response.body?.getReader();
  if (!reader) return response;
  const body = new ReadableStream<Uint8Array>({
    async pull(controller): Promise<void> {
      const { done, value } = await hear(reader.read());
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: (reason) => reader.cancel(reason),
  });
  return new Response(body, { status: response.status, headers: [...response.headers] });
}

function stalled(server: Server): OpenMicError {
  return new OpenMicError('endpoint-stalled', `${addressOf(server).host} sent nothing for 30 minutes.`, {
    hint: 'Check the model server, or choose a smaller model.',
  });
}
