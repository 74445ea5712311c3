import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, type OpenMicClient } from '@openmic/client';
import { OpenMicError } from '@openmic/errors';
import { type Order, type Show, Status } from '@openmic/protocol';

export interface CustomerOptions {
  client: OpenMicClient;
  orders: Order[];
  /** Awaited before the show at this position is created. */
  beforeCreating: (position: number) => Promise<void>;
  /** Once no show has moved for this long, those that are left are given up. */
  stallMs: number;
  signal: AbortSignal;
  notify: (message: string) => void;
}

export interface Visit {
  /** The ids that the cluster acknowledged, in the orders' order. After a stall there may be fewer than orders. */
  ids: string[];
  /** How often it was told to come back later. */
  refusals: number;
}

const stall = new Error('No show moves.');
const pollMs = 2000;
const showsPerNotice = 50;

/** Orders the shows as fast as the cluster takes them, and waits for them. It never resumes or orders one again. */
export async function orderShows(options: CustomerOptions): Promise<Visit> {
  const { client, orders, notify } = options;
  const visit: Visit = { ids: [], refusals: 0 };
  const stalled = new AbortController();
  const signal = AbortSignal.any([stalled.signal, options.signal]);
  const givenUp = new Promise<void>((resolve) => signal.addEventListener('abort', () => resolve()));
  using watchdog = setTimeout(() => stalled.abort(stall), options.stallMs);
  let ended = 0;

  async function follow(id: string): Promise<void> {
    for (let turnsOpened = 0; ;) {
      await sleep(pollMs, undefined, { signal });
      const show = await findShow(client, id, signal);
      // A renewed lease is no progress: a worker could hang on to a turn for ever.
      if (show?.status !== Status.RUNNING || show.turnsOpened > turnsOpened) watchdog.refresh();
      if (show?.status !== Status.RUNNING) break;
      turnsOpened = show.turnsOpened;
    }
    if (++ended % showsPerNotice === 0) notify(`${ended} of ${orders.length} shows have ended.`);
  }

  const following: Promise<void>[] = [];
  try {
    for (const [position, order] of orders.entries()) {
      await Promise.race([options.beforeCreating(position), givenUp]);
      const { id } = await patiently(
        () => client.create(order, { idempotencyKey: `chaos ${position}`, signal }),
        signal,
        ({ code }) => (visit.refusals += Number(code === 'too-many-shows')),
      );
      visit.ids.push(id);
      following.push(follow(id).catch((error: unknown) => stalled.abort(error)));
    }
    await Promise.all(following);
  } catch (error) {
    stalled.abort(error);
  }
  if (signal.reason !== stall) signal.throwIfAborted();
  return visit;
}

/** Nothing only if the cluster says that there is no such show. */
export function findShow(client: OpenMicClient, id: string, signal: AbortSignal): Promise<Show | undefined> {
  return patiently(() => client.get(id, { signal }), signal).catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 'NOT_FOUND') return undefined;
    throw error;
  });
}

/** Repeats a call for as long as its error says that waiting helps. */
async function patiently<Result>(
  call: () => Promise<Result>,
  signal: AbortSignal,
  onRetry?: (error: OpenMicError) => void,
): Promise<Result> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof OpenMicError && error.retryable)) throw error;
      onRetry?.(error);
      await sleep(error.retryAfterMs ?? 1000, undefined, { signal });
    }
  }
}
