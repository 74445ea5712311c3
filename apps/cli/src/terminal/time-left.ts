import { currentRound } from '@openmic/manager';
import { Effort, Ending, type Show, Task, type TaskName } from '@openmic/protocol';
import { targetCharacters, targetSeconds } from '@openmic/script';

/** Seconds to render one second of show on a small laptop. It serves only until rendering reports its own pace. */
const renderPace = 1.5;

/** About how long each task takes beside the others, in tokens written. */
function workOf(task: Task, show: Show): number {
  const characters = show.brief ? targetCharacters(show.brief) : 0;
  const low = show.brief?.effort === Effort.LOW;
  const work: Partial<Record<Task, number>> = {
    [Task.PROFILE]: 180,
    [Task.OUTLINE]: low ? 300 : 1500 + characters * 2,
    [Task.RETRIEVE]: low ? 350 : 500,
    [Task.PITCH]: low ? 0 : 600,
    [Task.WRITE]: low ? 300 + characters * 1.7 : 1500 + characters * 1.2,
    [Task.REVISE]: 300 + characters * 0.6,
    [Task.COACH]: 100 + characters * 0.7,
    [Task.REVIEW]: 230,
  };
  return work[task] ?? 0;
}

/** Seconds left if this round passes, from the show's own pace so far. Nothing until a first turn gives a pace. */
export function secondsLeft(show: Show, nowMs: number, fraction: number | undefined): number | undefined {
  const open = show.openTurns[0];
  if (!open || !show.brief) return undefined;
  const elapsed = open.claimedAtMs > 0 ? (nowMs - open.claimedAtMs) / 1000 : 0;
  const rendering = show.renderOptions ? targetSeconds(show.brief) * renderPace : 0;
  if (open.task === Task.RENDER) return secondsLeftAt(fraction ?? 0, elapsed) ?? rendering;

  const answered = show.closedTurns.filter(
    ({ ending, calls }) => ending === Ending.ANSWERED && calls.length > 0,
  );
  if (answered.length === 0) return undefined;
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  // Calls that ran side by side add up to more than their turn took.
  const modelMs = answered.map(({ calls, claimedAtMs, closedAtMs }) =>
    Math.min(sum(calls.map((call) => call.milliseconds)), closedAtMs - claimedAtMs),
  );
  const pace = sum(modelMs) / 1000 / sum(answered.map(({ task }) => workOf(task, show)));

  const writing: TaskName[] = currentRound(show).number === 1 ? [Task.PITCH, Task.WRITE] : [Task.REVISE];
  const order: Task[] = [Task.PROFILE, Task.OUTLINE, Task.RETRIEVE, ...writing, Task.COACH, Task.REVIEW];
  const [now = 0, ...later] = order.slice(order.indexOf(open.task)).map((task) => workOf(task, show) * pace);
  return Math.max(now - elapsed, now * 0.1) + sum(later) + rendering;
}

/** For work that reports how far it is. The very first figures say too little. */
export function secondsLeftAt(fraction: number, elapsedSeconds: number): number | undefined {
  return fraction > 0.05 ? elapsedSeconds * (1 / fraction - 1) : undefined;
}

export function describeTimeLeft(seconds: number | undefined): string {
  if (seconds === undefined) return 'measuring the time left';
  return seconds < 55
    ? `about ${Math.max(5, Math.round(seconds / 5) * 5)} s left`
    : `about ${Math.round(seconds / 60)} min left`;
}
