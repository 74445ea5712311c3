import { roleOf, roles, Route, Status, Task, type TurnRecord, wordOf } from '@openmic/protocol';
import { count, measure } from '@openmic/telemetry';
import { closedInRun, endsRun, runStartOf, type Save } from './runs.ts';

/** A series that first appears at 1 shows no increase, so an alert would miss the first event. */
export function startCountersAtZero(): void {
  for (const status of [Status.APPROVED, Status.UNAPPROVED, Status.FAILED, Status.CANCELLED])
    count('openmic.shows', { status: wordOf(status) }, 0);
  for (const route of Object.values(Route))
    if (route !== Route.UNSPECIFIED) count('openmic.rounds', { route: wordOf(route) }, 0);
  for (const role of roles) count('openmic.retries', { role, kind: 'turn' }, 0);
  count('openmic.shows.refused', {}, 0);
}

export function measureSave(save: Save): void {
  const { stored, show } = save;
  for (const turn of show.closedTurns.slice(stored?.closedTurns.length)) {
    const labels = { ...labelsOf(turn), ending: wordOf(turn.ending) };
    measure('openmic.turn.duration', (turn.closedAtMs - turn.claimedAtMs) / 1000, labels);
  }
  for (const turn of show.openTurns) {
    const before = stored?.openTurns.find(({ id, attempt }) => id === turn.id && attempt === turn.attempt);
    if (!before && turn.attempt > 1) count('openmic.retries', { role: roleOf(turn.task), kind: 'turn' });
    if (before?.leaseId === '' && turn.leaseId !== '')
      measure('openmic.turn.queue_wait', (turn.claimedAtMs - turn.sentAtMs) / 1000, labelsOf(turn));
  }
  for (const { route } of show.rounds.slice(stored?.rounds.length))
    count('openmic.rounds', { route: wordOf(route) });
  if (!endsRun(save)) return;

  const status = wordOf(show.status);
  count('openmic.shows', { status });
  measure('openmic.show.duration', (show.updatedAtMs - runStartOf(show)) / 1000, { status });
  const rounds = new Set(closedInRun(show).flatMap(({ task, round }) => (task === Task.RENDER ? [] : round)));
  if (rounds.size > 0) measure('openmic.show.rounds', rounds.size);
}

function labelsOf({ task }: TurnRecord): { role: string; task: string } {
  return { role: roleOf(task), task: wordOf(task) };
}
