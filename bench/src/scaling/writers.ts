import { setTimeout as sleep } from 'node:timers/promises';
import { Effort, roleOf, type Show, Status } from '@openmic/protocol';
import { showsWritten, type Window, writersShareOfWaiting } from './arithmetic.ts';
import type { Throughput, WriterFigures } from './figures.ts';
import type { Call } from './model.ts';
import type { Rig } from './rig.ts';

const mostWriters = 8;
/** A writer takes five turns at once, and about half of the open shows are with other agents. */
const openShowsPerWriter = 16;
/** The first orders are spread over this long, so that the shows do not move as one. */
const rampMs = 60_000;
/** By then the first shows have reached every agent. */
const warmUpMs = 130_000;
/** Turns at once for each agent but the writer: more than the shows can ask of it. */
const otherAgentsConcurrency = '128';

/** Shows a minute with eight writer processes, over eight times that with one. */
export async function measureWriters(rig: Rig, seconds: number): Promise<WriterFigures> {
  const { calls } = await rig.makeRecorded(Effort.MEDIUM);
  await using replicas = new AsyncDisposableStack();
  for (const other of rig.servicesNamed(['audience', 'director', 'rag', 'coach', 'qa']))
    replicas.use(await rig.addReplica(other, { OPENMIC_CONCURRENCY: otherAgentsConcurrency }));
  rig.model.paced = true;
  const one = await keepBusy(rig, openShowsPerWriter, seconds, calls);
  for (const writer of rig.servicesNamed(['writer']))
    for (let count = 1; count < mostWriters; count++) replicas.use(await rig.addReplica(writer));
  const eight = await keepBusy(rig, mostWriters * openShowsPerWriter, seconds, calls);
  rig.model.paced = false;
  return {
    writerScaling: eight.showsPerMinute / (mostWriters * one.showsPerMinute),
    writers: { seconds, one, eight },
  };
}

/** Keeps this many shows open, ordering a new one as each ends, and measures a window after the warm-up. */
async function keepBusy(rig: Rig, openShows: number, seconds: number, calls: Call[]): Promise<Throughput> {
  const fromMs = Date.now() + warmUpMs;
  const window = { fromMs, toMs: fromMs + seconds * 1000 };
  const closing = new AbortController();
  const signal = AbortSignal.any([closing.signal, rig.signal]);
  const ids: string[] = [];

  async function customer(index: number): Promise<void> {
    try {
      await sleep((rampMs * index) / openShows, undefined, { signal });
      while (!signal.aborted) {
        const { id } = await rig.order(Effort.MEDIUM);
        ids.push(id);
        await rig.follow(id, signal);
      }
    } catch (error) {
      closing.abort(error);
    }
  }
  const customers = Promise.all(Array.from({ length: openShows }, (_, index) => customer(index)));

  let shows: Show[];
  try {
    await sleep(window.toMs - Date.now(), undefined, { signal });
    // The load stays on until the turns that cross the window's end have closed.
    do {
      await sleep(2000, undefined, { signal });
      shows = await Promise.all(ids.map((id) => rig.client.get(id, { signal })));
    } while (shows.some((show) => isBeingWritten(show, window)));
  } catch (error) {
    throw signal.reason ?? error;
  } finally {
    closing.abort();
    await customers;
  }
  await Promise.all(ids.map((id) => rig.client.cancel(id)));

  const turns = shows.flatMap(({ openTurns, closedTurns }) => [...openTurns, ...closedTurns]);
  return {
    showsPerMinute: (showsWritten(turns, calls, window) * 60) / seconds,
    approvedInWindow: shows.filter(
      ({ status, updatedAtMs }) =>
        status === Status.APPROVED && updatedAtMs >= fromMs && updatedAtMs < window.toMs,
    ).length,
    writersShareOfWaiting: writersShareOfWaiting(turns, window),
  };
}

function isBeingWritten({ openTurns }: Show, { toMs }: Window): boolean {
  return openTurns.some(
    ({ task, claimedAtMs }) => roleOf(task) === 'writer' && claimedAtMs > 0 && claimedAtMs < toMs,
  );
}
