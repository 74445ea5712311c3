import { AsyncLocalStorage } from 'node:async_hooks';
import { type Show, Status, type TurnRecord } from '@openmic/protocol';
import { fromTraceparent, isTraced, traceIdOf } from '@openmic/telemetry';

/** One compare-and-set. Only one manager wins it, so whatever is told from it is told once. */
export interface Save {
  stored: Show | undefined;
  show: Show;
}

const callers = new AsyncLocalStorage<string>();

/** A run that the work starts is linked to the caller's span. */
export function calledFrom<T>(traceparent: string, work: () => T): T {
  return fromTraceparent(traceparent) ? callers.run(traceparent, work) : work();
}

export function startsRun({ stored, show }: Save): boolean {
  return !stored || (stored.status !== Status.RUNNING && show.status === Status.RUNNING);
}

export function endsRun({ stored, show }: Save): boolean {
  return (!stored || stored.status === Status.RUNNING) && show.status !== Status.RUNNING;
}

/** Writes into the show, before it is saved, what another manager would need to end its run. */
export function noteRun(save: Save): void {
  const { stored, show } = save;
  const caller = callers.getStore() ?? '';
  if (startsRun(save) && (stored || caller))
    show.run = {
      startedAtMs: show.updatedAtMs,
      earlierTurns: show.closedTurns.length,
      caller,
      revision: show.revision,
    };
  if (endsRun(save)) show.traced ||= isTraced(traceIdOf(show));
}

export function runStartOf(show: Show): number {
  return show.run?.startedAtMs ?? show.createdAtMs;
}

export function closedInRun(show: Show): TurnRecord[] {
  return show.closedTurns.slice(show.run?.earlierTurns);
}
