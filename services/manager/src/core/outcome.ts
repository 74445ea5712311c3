import { type Outcome, type Round, Route, type Show, type Verdict } from '@openmic/protocol';
import { baseOf, bothPassed, writingPassed } from './rounds.ts';
import { objectionsTo } from './safety.ts';

/** The best safe round since the user last asked for a change, or nothing when none is safe. */
export function bestSafeOutcome(show: Show): Outcome | undefined {
  const since = Math.max(
    0,
    show.rounds.findLastIndex(({ route }) => route === Route.NOTE),
  );
  const tried = show.rounds.slice(since);
  const best = tried
    .filter((round) => isSafe(show, round))
    .toSorted((a, b) => merit(a) - merit(b))
    .at(-1);
  if (!best?.verdict) return undefined;
  const rounds = tried.length === 1 ? '1 round' : `${tried.length} rounds`;
  const reason = `QA did not approve the set in ${rounds}. Round ${best.number} is the best safe one; it failed on ${faults(best.verdict)}.`;
  return { round: best.number, approved: false, reason };
}

/** The set that the user's last note started from, if it is safe: what is left when no revision is. */
export function outcomeBeforeNote(show: Show): Outcome | undefined {
  const note = show.rounds.findLast(({ route }) => route === Route.NOTE);
  const base = note && baseOf(show, note);
  if (!base?.verdict || !isSafe(show, base)) return undefined;
  const approved = bothPassed(base.verdict);
  const reason = approved ? '' : `Round ${base.number} failed on ${faults(base.verdict)}.`;
  return { round: base.number, approved, reason };
}

function isSafe(show: Show, { script, verdict }: Round): boolean {
  return script !== undefined && verdict?.safetyPassed === true && objectionsTo(show, script).length === 0;
}

/** The asked length counts most, then passed writing, then few findings of code, then QA's score. */
function merit({ verdict }: Round): number {
  if (!verdict) return Number.NEGATIVE_INFINITY;
  const findings = verdict.directives.filter(({ rule }) => rule !== '').length;
  return (
    Number(verdict.lengthPassed) * 1e6 + Number(writingPassed(verdict)) * 1e5 - findings * 101 + verdict.score
  );
}

function faults(verdict: Verdict): string {
  const passed = {
    materials: verdict.retrievalPassed,
    structure: verdict.structurePassed,
    length: verdict.lengthPassed,
  };
  return new Intl.ListFormat('en').format(Object.entries(passed).flatMap(([name, ok]) => (ok ? [] : [name])));
}
