import {
  DirectiveKind,
  type Outcome,
  type Round,
  Route,
  type Script,
  type Show,
  type Verdict,
} from '@openmic/protocol';
import { says } from '@openmic/script';
import { writingPassed } from './rounds.ts';

/** A line that any round called unsafe stays unsafe, even if a later review overlooks it. */
export function withEarlierObjections(show: Show, script: Script, verdict: Verdict): Verdict {
  const standing = objectionsTo(show, script).filter(
    (earlier) =>
      !verdict.directives.some(({ kind, quote }) => kind === earlier.kind && quote === earlier.quote),
  );
  if (standing.length === 0) return verdict;
  return { ...verdict, safetyPassed: false, directives: [...verdict.directives, ...standing] };
}

/** The best safe round since the user last asked for a change, or nothing when none is safe. */
export function bestSafeOutcome(show: Show): Outcome | undefined {
  const since = Math.max(
    0,
    show.rounds.findLastIndex(({ route }) => route === Route.NOTE),
  );
  const tried = show.rounds.slice(since);
  const best = tried
    .filter(
      ({ script, verdict }) => script && verdict?.safetyPassed && objectionsTo(show, script).length === 0,
    )
    .toSorted((a, b) => merit(a) - merit(b))
    .at(-1);
  if (!best?.verdict) return undefined;
  const rounds = tried.length === 1 ? '1 round' : `${tried.length} rounds`;
  const reason = `QA did not approve the set in ${rounds}. Round ${best.number} is the best safe one; it failed on ${faults(best.verdict)}.`;
  return { round: best.number, approved: false, reason };
}

function objectionsTo(show: Show, script: Script): Verdict['directives'] {
  const objections = show.rounds
    .flatMap(({ verdict }) => verdict?.directives ?? [])
    .filter(({ kind }) => kind === DirectiveKind.SAFETY)
    .flatMap((directive) => {
      const section = script.sections.find((candidate) => says(candidate, directive.quote));
      return section ? [{ ...directive, sectionId: section.id }] : [];
    });
  return [...new Map(objections.map((directive) => [directive.quote, directive])).values()];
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
