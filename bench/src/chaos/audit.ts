import { Ending, Route, type Show, Status } from '@openmic/protocol';
import { differences, type ShowResult } from './result.ts';

/** What became of a show that the cluster acknowledged. */
export type Found = ShowResult | 'gone';

export interface Audit {
  lost: number;
  stuck: number;
  divergent: number;
  /** One line for each show that is counted above. */
  problems: string[];
}

/** `found` is shorter than `expected` if the cluster stopped taking shows; those that it never took are stuck. */
export function audit(expected: ShowResult[], found: Found[]): Audit {
  const result: Audit = { lost: 0, stuck: 0, divergent: 0, problems: [] };
  for (const [position, reference] of expected.entries()) {
    const problem = problemOf(reference, found[position]);
    if (!problem) continue;
    result[problem.kind] += 1;
    result.problems.push(`Show ${position + 1} is ${problem.kind}: ${problem.detail}`);
  }
  return result;
}

function problemOf(
  reference: ShowResult,
  found: Found | undefined,
): { kind: 'lost' | 'stuck' | 'divergent'; detail: string } | undefined {
  if (found === 'gone') return { kind: 'lost', detail: 'the cluster does not know it.' };
  if (!found) return { kind: 'stuck', detail: 'the cluster never took it.' };
  const { id, status, openTurns, failure } = found.show;
  if (status === Status.RUNNING) {
    const turns = openTurns.map(({ task, attempt }) => `${task} (attempt ${attempt})`);
    return { kind: 'stuck', detail: `${id} waits for ${turns.join(', ')}.` };
  }
  const parts = differences(reference, found);
  if (parts.length === 0) return undefined;
  return {
    kind: 'divergent',
    detail: `${id} differs in ${parts.join(', ')}. ${failure?.message ?? ''}`.trim(),
  };
}

export interface Coverage {
  endings: Record<string, number>;
  /** Rounds by why they were opened. */
  routes: Record<string, number>;
  rendered: number;
  filmed: number;
  turns: number;
  /** Turns whose answer came from a later attempt than the first. */
  turnsResent: number;
}

/** What the run went through, so that a pass can be seen to mean something. */
export function coverageOf(shows: Show[]): Coverage {
  const answered = shows
    .flatMap(({ closedTurns }) => closedTurns)
    .filter(({ ending }) => ending === Ending.ANSWERED);
  const artifacts = shows.flatMap(({ rendering }) => rendering?.artifacts ?? []);
  return {
    endings: tally(shows.map(({ status }) => nameIn(Status, status))),
    routes: tally(shows.flatMap(({ rounds }) => rounds.map(({ route }) => nameIn(Route, route)))),
    rendered: artifacts.filter(({ name }) => name === 'audio.wav').length,
    filmed: artifacts.filter(({ name }) => name === 'show.mp4').length,
    turns: answered.length,
    turnsResent: answered.filter(({ attempt }) => attempt > 1).length,
  };
}

function nameIn(values: object, value: unknown): string {
  return String(Object.entries(values).find(([, candidate]) => candidate === value)?.[0]).toLowerCase();
}

function tally(names: string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names.toSorted()) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}
