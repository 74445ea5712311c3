import { mean } from 'simple-statistics';
import { targetCharacters } from '@openmic/script';
import { Account, type Cost } from '../run/account.ts';
import type { Run } from '../run/run.ts';
import { type Estimate, estimateMean, estimateRate } from '../statistics.ts';
import type { QaRoute } from '../writing/entry.ts';
import { routesByRound } from '../writing/routes.ts';
import { type Bout, type Comparison, judgedParts, orders, placeOf } from './compare.ts';

/** Two sets are of a length when the longer is at most this share longer. */
export const lengthTolerance = 0.15;

/** The first contestant against one rival. Only topics that were judged in both orders count. */
export interface Match {
  contestant: string;
  rival: string;
  winRate: Estimate | undefined;
  won: number;
  split: number;
  lost: number;
  /** Topics with both sets that still lack a verdict. */
  unjudged: number;
  /** With a failed set as a loss for whoever failed. */
  winRateWithFailures: Estimate | undefined;
  winRateAtMatchedLength: Estimate | undefined;
  firstPositionRate: number | undefined;
  /** Among verdicts on sets of unequal length. */
  longerRate: number | undefined;
}

export interface ContestantFigures {
  name: string;
  kind: string;
  sets: number;
  failed: number;
  characters: { mean: number; least: number; most: number } | undefined;
  laughsPerMinute: Estimate | undefined;
  endsOnLaugh: number;
  cost: Cost;
  /** Only for OpenMic's shows. */
  shows: ShowFigures | undefined;
}

interface ShowFigures {
  approved: number;
  insideLength: number;
  callbackLanded: number;
  /** Over the estimate for the script with its cues. */
  laughsPerStageMinute: Estimate | undefined;
  routes: Record<QaRoute, number>[];
}

export interface CompareFigures {
  topics: number;
  targetCharacters: number;
  matches: Match[];
  contestants: ContestantFigures[];
  judges: Record<string, Cost>;
}

export async function compareFigures(
  run: Run,
  comparison: Comparison,
  bouts: Bout[],
): Promise<CompareFigures> {
  const [subject = '', ...rivals] = comparison.contestants.map(({ name }) => name);
  const contestants = comparison.contestants.map(async ({ name, kind }) => ({
    name,
    kind,
    ...figuresOf(bouts.flatMap(({ entries }) => entries[name] ?? [])),
    cost: await new Account(run.folder, placeOf(name)).cost(),
  }));
  const judges = judgedParts.map(async (part) => [part, await run.judgeAccount(part).cost()] as const);
  return {
    topics: bouts.length,
    targetCharacters: targetCharacters(comparison),
    matches: rivals.map((rival) => matchOf(bouts, subject, rival)),
    contestants: await Promise.all(contestants),
    judges: Object.fromEntries(await Promise.all(judges)),
  };
}

export function matchOf(bouts: Bout[], contestant: string, rival: string): Match {
  const pairs = bouts.flatMap(({ entries, verdicts: byRival }) => {
    const [own, other] = [entries[contestant]?.set?.characters, entries[rival]?.set?.characters];
    if (own === undefined || other === undefined) return [];
    const verdicts = byRival[rival] ?? [];
    return {
      verdicts,
      score: verdicts.filter(({ winner }) => winner === contestant).length / orders.length,
      matched: Math.max(own, other) / Math.min(own, other) <= 1 + lengthTolerance,
      longer: own === other ? undefined : own > other ? contestant : rival,
    };
  });
  const judged = pairs.filter(({ verdicts }) => verdicts.length === orders.length);
  const scores = judged.map(({ score }) => score);
  const forfeits = bouts.flatMap(({ entries }) => {
    if (entries[contestant]?.error && entries[rival]?.set) return [0];
    return entries[rival]?.error && entries[contestant]?.set ? [1] : [];
  });
  const verdicts = judged.flatMap((pair) =>
    pair.verdicts.map((verdict) => ({ ...verdict, longer: pair.longer })),
  );
  return {
    contestant,
    rival,
    winRate: estimateRate(scores),
    won: scores.filter((score) => score === 1).length,
    split: scores.filter((score) => score === 0.5).length,
    lost: scores.filter((score) => score === 0).length,
    unjudged: pairs.length - judged.length,
    winRateWithFailures: estimateRate([...scores, ...forfeits]),
    winRateAtMatchedLength: estimateRate(judged.filter(({ matched }) => matched).map(({ score }) => score)),
    firstPositionRate: shareOf(verdicts.map(({ first, winner }) => first === winner)),
    longerRate: shareOf(verdicts.flatMap(({ longer, winner }) => (longer ? [longer === winner] : []))),
  };
}

function shareOf(cases: boolean[]): number | undefined {
  return cases.length === 0 ? undefined : mean(cases.map(Number));
}

function figuresOf(entries: Bout['entries'][string][]): Omit<ContestantFigures, 'name' | 'kind' | 'cost'> {
  const lengths = entries.flatMap(({ set }) => set?.characters ?? []);
  const shows = entries.flatMap(({ show }) => show ?? []);
  const onStage = entries.flatMap(({ show, laughs }) =>
    show && laughs ? [(60 * laughs.lines.length) / show.seconds] : [],
  );
  return {
    sets: lengths.length,
    failed: entries.filter(({ error }) => error).length,
    characters:
      lengths.length === 0
        ? undefined
        : { mean: mean(lengths), least: Math.min(...lengths), most: Math.max(...lengths) },
    laughsPerMinute: estimateMean(entries.flatMap(({ laughs }) => laughs?.perMinute ?? [])),
    endsOnLaugh: entries.filter(({ laughs }) => laughs?.endsOnLaugh).length,
    shows:
      shows.length === 0
        ? undefined
        : {
            approved: shows.filter(({ approved }) => approved).length,
            insideLength: shows.filter(({ insideLength }) => insideLength).length,
            callbackLanded: shows.filter(({ callbackLanded }) => callbackLanded).length,
            laughsPerStageMinute: estimateMean(onStage),
            routes: routesByRound(shows),
          },
  };
}
