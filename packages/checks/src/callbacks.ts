import type { Finding, Performance } from '@openmic/markup';
import { excerpt, type SpokenLine, spokenLines } from './spoken-lines.ts';

/** A line marked `[callback]`, and the earlier words that it brings back. Without them, it calls back to nothing. */
export interface MarkedCallback {
  words?: string;
  plantLine?: number;
  landLine: number;
  linesApart?: number;
}

const secondsThatNeedCallback = 120;
/** A script that marks fewer punchlines is not marking its beats. */
const punchlinesThatShowMarking = 3;
/** A phrase as long as this that returns near the end is a callback, marked or not. */
const unmistakable = 4;
/** These bound the work on a huge script. */
const longestPhrase = 24;
const charactersSearched = 200;

/** Words that any two lines may share. */
const commonplace =
  /大家|时候|东西|现在|今天|昨天|后来|最后|然后|结果|所以|因为|但是|可是|其实|已经|终于|知道|觉得|发现|记得|自己|什么|怎么|真的|谢谢|刚才|[我你您他她它们的地得了着过是不没有在这那哪个一二两三就都也还又再才只很太最更和跟与把被给让对从到说问想要会能可看来去上下里出回好大小多少人天事儿子么吗呢吧啊呀哦嘛样点些次为以之而]/g;

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** The ledger of a script file. */
export function markedCallbacks(performance: Performance): MarkedCallback[] {
  return ledgerOf(spokenLines(performance));
}

export function checkCallbacks(lines: SpokenLine[], seconds: number): Finding[] {
  const ledger = ledgerOf(lines);
  const findings = ledger
    .filter(({ words }) => words === undefined)
    .map(({ landLine }) => ({
      rule: 'missing-callback',
      line: landLine,
      message: `${excerpt(lines.find(({ line }) => line === landLine)?.text ?? '')} is marked as a callback, but no earlier line has its words. Plant them in an earlier joke, or mark it [punchline].`,
    }));
  const punchlines = lines.filter(({ beat }) => beat === 'punchline');
  const last = punchlines.at(-1);
  const needsOne = seconds >= secondsThatNeedCallback && punchlines.length >= punchlinesThatShowMarking;
  if (last && needsOne && ledger.length === 0 && !hasUnmarkedCallback(lines)) {
    findings.push({
      rule: 'missing-callback',
      line: last.line,
      message:
        'The set has no callback. Near this line, bring back the key words of an early joke in a new situation, and mark that line [callback].',
    });
  }
  return findings;
}

function ledgerOf(lines: SpokenLine[]): MarkedCallback[] {
  return lines.flatMap((landing, index) => {
    if (landing.beat !== 'callback') return [];
    const earlier = lines.slice(0, index);
    // The line just before is usually the callback's own setup, so it is the plant only if no other is.
    const echo = longestEcho(landing, earlier.slice(0, -1)) ?? longestEcho(landing, earlier.slice(-1));
    if (!echo) return [{ landLine: landing.line }];
    const linesApart = index - lines.indexOf(echo.plant);
    return [{ words: echo.words, plantLine: echo.plant.line, landLine: landing.line, linesApart }];
  });
}

function hasUnmarkedCallback(lines: SpokenLine[]): boolean {
  const opening = lines.slice(0, lines.length / 2);
  return lines
    .slice(Math.floor(lines.length * 0.75))
    .some((line) => line.getsLaugh && (longestEcho(line, opening)?.words.length ?? 0) >= unmistakable);
}

/** The run of whole words in the line that an earlier one has too and that says most, and where it is first said. */
function longestEcho(
  line: SpokenLine,
  earlier: SpokenLine[],
): { words: string; plant: SpokenLine } | undefined {
  const said = earlier.map(({ folded }) => folded).join('\n');
  const segments = [...segmenter.segment(line.folded.slice(-charactersSearched))];
  let best = { words: '', weight: 0 };
  for (const start of segments.keys()) {
    let words = '';
    for (const { segment, isWordLike } of segments.slice(start)) {
      words += segment;
      if (!isWordLike || words.length > longestPhrase || !said.includes(words)) break;
      // A catchphrase may be made of common words alone.
      const weight = words.replaceAll(commonplace, '').length + Math.max(0, words.length - 2) / 2;
      if (weight >= 1 && weight > best.weight) best = { words, weight };
    }
  }
  const plant = best.words === '' ? undefined : earlier.find(({ folded }) => folded.includes(best.words));
  return plant && { words: best.words, plant };
}
