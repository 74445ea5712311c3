import { type Round, Route, type Show, type Verdict } from '@openmic/protocol';
import { baseOf, needsWriter } from './rounds.ts';

/** Final materials cannot fail, whatever QA says: no search could replace them. */
export function withoutFutileSearch({ materials }: Round, verdict: Verdict): Verdict {
  return materials?.exhausted ? acceptingMaterials(verdict) : verdict;
}

/**
 * When only the materials failed, nothing new was found and no word had to change, the last review stands. Asking QA
 * again would put the same set to it.
 */
export function standingVerdict(show: Show, round: Round): Verdict | undefined {
  const { route, materials, rework } = round;
  if (route !== Route.RETRIEVE || !materials?.exhausted || !rework || needsWriter(rework)) return undefined;
  const verdict = baseOf(show, round)?.verdict;
  return verdict && acceptingMaterials(verdict);
}

function acceptingMaterials(verdict: Verdict): Verdict {
  return { ...verdict, retrievalPassed: true, search: undefined };
}
