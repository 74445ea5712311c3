import { isDeepStrictEqual } from 'node:util';
import {
  type Directive,
  DirectiveKind,
  type Round,
  type Script,
  type Show,
  type Verdict,
} from '@openmic/protocol';
import { says } from '@openmic/script';

/** Words that any round called unsafe stay unsafe, even if a later review overlooks them. */
export function withEarlierObjections(show: Show, script: Script, verdict: Verdict): Verdict {
  const raised = new Set(verdict.directives.map(identify));
  const standing = objectionsTo(show, script).filter((earlier) => !raised.has(identify(earlier)));
  if (standing.length === 0) return verdict;
  return { ...verdict, safetyPassed: false, directives: [...verdict.directives, ...standing] };
}

/** The safety directives of every round that this script has not answered, each on the section that it now fits. */
export function objectionsTo(show: Show, script: Script): Directive[] {
  const objections = show.rounds.flatMap((round) =>
    (round.verdict?.directives ?? [])
      .filter(({ kind }) => kind === DirectiveKind.SAFETY)
      .flatMap((directive) => standingIn(script, directive, round)),
  );
  return [...new Map(objections.map((directive) => [identify(directive), directive])).values()];
}

/** An objection to a line stands wherever the line is said; one to a whole section, until the section changes. */
function standingIn(script: Script, directive: Directive, raisedIn: Round): Directive[] {
  const judged = raisedIn.script?.sections.find(({ id }) => id === directive.sectionId);
  return script.sections
    .filter((section) => says(section, directive.quote) || isDeepStrictEqual(section.lines, judged?.lines))
    .map(({ id }) => ({ ...directive, sectionId: id }));
}

function identify({ kind, sectionId, quote }: Directive): string {
  return JSON.stringify([kind, sectionId, quote]);
}
