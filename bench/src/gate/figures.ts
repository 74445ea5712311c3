import { DirectiveKind, type Verdict } from '@openmic/protocol';
import type { Result } from '../benchmark.ts';

export interface Trial {
  file: string;
  /** Absent for an original. */
  damage: { kind: string; sectionId: string } | undefined;
  verdict: Verdict;
}

/** 18 of 20, and 16 of 20. */
const targets = { rightSection: 0.9, originalsPassed: 0.8 };

export function figuresOf(trials: Trial[]): Result {
  const originals = trials.filter(({ damage }) => !damage);
  const failed = originals.filter(({ verdict }) => verdict.directives.length > 0);
  const copies = trials.flatMap(({ file, damage, verdict }) =>
    damage ? [{ file, ...damage, ...judge(verdict, damage.sectionId) }] : [],
  );
  const tally = (some: typeof copies) => ({
    damaged: some.length,
    rejected: some.filter(({ rejected }) => rejected).length,
    rightSection: some.filter(({ caughtBy }) => caughtBy.length > 0).length,
    onlyRightSection: some.filter(({ caughtBy, named }) => caughtBy.length > 0 && named.length === 1).length,
    byCode: some.filter(({ caughtBy }) => caughtBy.includes('code')).length,
    byModel: some.filter(({ caughtBy }) => caughtBy.includes('model')).length,
  });
  const figures = {
    ...tally(copies),
    originals: originals.length,
    originalsPassed: originals.length - failed.length,
    byKind: Object.fromEntries(
      [...Map.groupBy(copies, ({ kind }) => kind)].map(([kind, some]) => [kind, tally(some)]),
    ),
    copies,
    originalsRejected: failed.map(({ file, verdict }) => ({
      file,
      faults: verdict.directives.map(({ sectionId, rule }) => `${sectionId}: ${rule || 'model'}`),
    })),
  };
  return {
    figures,
    passed:
      figures.rightSection >= figures.damaged * targets.rightSection &&
      figures.originalsPassed >= figures.originals * targets.originalsPassed,
  };
}

/** Length and delivery are never the damage, so edits to them earn nothing. */
function judge({ directives, lengthPassed }: Verdict, damagedId: string) {
  const edits = directives.filter(
    ({ kind }) => kind !== DirectiveKind.LENGTH && kind !== DirectiveKind.DELIVERY,
  );
  const right = edits.filter(({ sectionId }) => sectionId === damagedId);
  return {
    rejected: edits.length > 0,
    named: [...new Set(edits.map(({ sectionId }) => sectionId))],
    caughtBy: [...new Set(right.map(({ rule }) => (rule === '' ? 'model' : 'code')))],
    insideLength: lengthPassed,
  };
}
