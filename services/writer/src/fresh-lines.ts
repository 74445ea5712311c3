import { checkSet } from '@openmic/checks';
import { parseMarkup } from '@openmic/markup';

/** A line is an echo when the set has already said this share of its runs of characters. */
const echoedShare = 0.4;
const runLength = 4;
const mostRepeats = 2;

/** The drafts that can go on stage after `said`: Chinese, new, and with no fault that code can find. */
export function freshLines(
  drafts: readonly string[],
  said: readonly string[],
  avoid: readonly string[],
): string[] {
  const heard = new Set(said.flatMap(runsIn));
  return drafts.filter((line) => {
    const runs = runsIn(line);
    const echoes = runs.filter((run) => heard.has(run)).length >= runs.length * echoedShare;
    const stutters = runs.some((run) => runs.filter((other) => other === run).length > mostRepeats);
    if (echoes || stutters || !isChinese(line) || checkSet(parseMarkup(line), { avoid }).length > 0)
      return false;
    for (const run of runs) heard.add(run);
    return true;
  });
}

function runsIn(line: string): string[] {
  const words = line.replaceAll(/[^\p{L}\p{N}]/gu, '');
  return Array.from({ length: Math.max(1, words.length - runLength + 1) }, (_, start) =>
    words.slice(start, start + runLength),
  );
}

function isChinese(line: string): boolean {
  const count = (pattern: RegExp): number => line.match(pattern)?.length ?? 0;
  return count(/\p{Script=Han}/gu) > count(/[a-z]+/gi);
}
