import { Ending, roleOf, Task, type TurnRecord } from '@openmic/protocol';
import type { Call } from './model.ts';
import { scriptedSeconds } from './pace.ts';

/** The replies that each question's prompt is made from, at the default effort. */
const needs: Record<string, string[]> = {
  persona: [],
  tryout: ['persona'],
  audition: ['tryout'],
  outline: ['persona', 'tryout', 'audition'],
  // The candidates are searched for by the outline's subtopics.
  scores: ['persona', 'outline'],
  materials: ['persona', 'scores'],
  pitch: ['persona', 'outline', 'materials'],
  script: ['persona', 'outline', 'materials', 'pitch'],
  punchup: ['persona', 'outline', 'script'],
  comparison: ['persona', 'script', 'punchup'],
  cues: ['persona', 'script', 'comparison'],
  verdict: ['persona', 'outline', 'materials', 'script', 'cues'],
};

/**
 * The longest chain of calls in a show of one round, in scripted seconds. The order in which the calls were made
 * plays no part, and calls of one question never need each other.
 */
export function neededSeconds(calls: Call[]): number {
  const doneAt = (question: string): number => {
    const before = needs[question];
    if (!before) throw new Error(`Nothing says what the question ${question} needs.`);
    const own = calls.filter(({ name }) => name === question).map(({ reply }) => scriptedSeconds(reply));
    return Math.max(0, ...before.map(doneAt)) + Math.max(0, ...own);
  };
  return Math.max(...calls.map(({ name }) => doneAt(name)));
}

export interface Window {
  fromMs: number;
  toMs: number;
}

/**
 * How many shows' writing was done in the window. A turn counts for its scripted share of the `calls` of one show,
 * however long it took, and one that crosses an edge counts in part.
 */
export function showsWritten(turns: TurnRecord[], calls: Call[], window: Window): number {
  const secondsOf = (question: string): number[] =>
    calls.filter(({ name }) => name === question).map(({ reply }) => scriptedSeconds(reply));
  const pitches = secondsOf('pitch');
  // The two comparisons run side by side, inside the turn that writes the set.
  const scripts = [...secondsOf('script'), ...secondsOf('punchup'), Math.max(0, ...secondsOf('comparison'))];
  const worth: Partial<Record<Task, number>> = {
    [Task.PITCH]: sum(pitches) / pitches.length,
    [Task.WRITE]: sum(scripts),
  };
  const done = turns
    .filter(({ ending }) => ending === Ending.ANSWERED)
    .map(
      ({ task, claimedAtMs, closedAtMs }) =>
        ((worth[task] ?? 0) * overlapMs(claimedAtMs, closedAtMs, window)) /
        Math.max(1, closedAtMs - claimedAtMs),
    );
  return sum(done) / sum([...pitches, ...scripts]);
}

/** Of the time that turns spent unclaimed in the window, the share that they waited for a writer. */
export function writersShareOfWaiting(turns: TurnRecord[], window: Window): number {
  const waited = (some: TurnRecord[]): number =>
    sum(some.map(({ sentAtMs, claimedAtMs }) => overlapMs(sentAtMs, claimedAtMs || Infinity, window)));
  return waited(turns.filter(({ task }) => roleOf(task) === 'writer')) / waited(turns);
}

function overlapMs(startMs: number, endMs: number, { fromMs, toMs }: Window): number {
  return Math.max(0, Math.min(endMs, toMs) - Math.max(startMs, fromMs));
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
