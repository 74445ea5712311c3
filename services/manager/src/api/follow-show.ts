import type { Bus } from '@openmic/actor';
import { type Progress, Status } from '@openmic/protocol';
import type { WatchShowResponse } from '@openmic/protocol/grpc';
import type { Manager } from '../manager.ts';

export interface Following {
  manager: Manager;
  bus: Bus;
  /** How soon a save by another replica is seen. */
  pollMs: number;
}

const heartbeatMs = 3000;

/** What a watcher that reads slowly may have waiting. Later progress is dropped. */
const mostWaiting = 1000;

/** A show's revisions and live progress, until it stops running. A turn's progress follows the show that opens it. */
export async function* followShow(
  { manager, bus, pollMs }: Following,
  { id, afterRevision }: { id: string; afterRevision: number },
  signal: AbortSignal,
): AsyncGenerator<WatchShowResponse> {
  const waiting: Progress[] = [];
  let stale = true;
  let wake = (): void => undefined;
  const refresh = (): void => {
    stale = true;
    wake();
  };
  using listening = new DisposableStack();
  listening.use(setInterval(refresh, pollMs));
  listening.use(manager.onSave(id, refresh));
  listening.use(
    bus.onProgress(id, (progress) => {
      if (waiting.length < mostWaiting) waiting.push(progress);
      wake();
    }),
  );
  signal.addEventListener('abort', refresh);

  const knownTurns = new Set<string>();
  function* progressOfKnownTurns(): Generator<WatchShowResponse> {
    for (let left = waiting.length; left > 0 && knownTurns.has(waiting[0]?.turnId ?? ''); left--)
      yield { progress: waiting.shift() };
  }

  for (let seen = afterRevision, lastSentAt = 0; ;) {
    signal.throwIfAborted();
    yield* progressOfKnownTurns();
    if (stale || waiting.some(({ turnId }) => !knownTurns.has(turnId))) {
      stale = false;
      const announced = waiting.map(({ turnId }) => turnId);
      const show = await manager.get(id);
      yield* progressOfKnownTurns();
      if (show.revision !== seen || Date.now() - lastSentAt >= heartbeatMs) {
        yield show.revision === seen ? {} : { show };
        [seen, lastSentAt] = [show.revision, Date.now()];
      }
      for (const turnId of [...announced, ...show.openTurns.map((turn) => turn.id)]) knownTurns.add(turnId);
      yield* progressOfKnownTurns();
      if (show.status !== Status.RUNNING) return;
    }
    if (!stale && waiting.length === 0) await new Promise<void>((resolve) => (wake = resolve));
  }
}
