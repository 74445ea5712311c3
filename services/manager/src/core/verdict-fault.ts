import { DirectiveKind, type Script, type Verdict } from '@openmic/protocol';
import { writingPassed } from './rounds.ts';

/** Why the verdict is neither a pass nor a fail. A round with nothing to do would only put the same words to QA again. */
export function verdictFault(script: Script, verdict: Verdict): string | undefined {
  const { directives, safetyPassed } = verdict;
  if (safetyPassed === directives.some(({ kind }) => kind === DirectiveKind.SAFETY))
    return 'its safety ruling and its directives disagree';
  if (!writingPassed(verdict) && directives.length === 0) return 'it fails the writing and names no edit';
  const stray = directives.find(({ sectionId }) => !script.sections.some(({ id }) => id === sectionId));
  return stray && `it directs section ${JSON.stringify(stray.sectionId)}, which the script does not have`;
}
