import { isTurn } from './dialogue.ts';
import { groupLines, type Line } from './lines.ts';
import { isLabel, mean, share, wordCount } from './shape.ts';

export interface Layout {
  /** Jokes open with a number or a bullet, which is not part of them. */
  numbered: boolean;
  /** Rules, numbers or headings mark where jokes of several lines start. */
  marked?: boolean;
  /** Makes a test, to be given each line in order, of whether a joke starts there. */
  splitter: () => (line: Line) => boolean;
}

/** Among this many text files, a small one is taken for a single joke. */
const manyFiles = 10;
const longestLoneJoke = 1000;

const numbering =
  /^(?:[(（【[]\s*(\d{1,6})\s*[)）】\]]|第\s*(\d{1,6})\s*[则条个則條個][.、:：]?|(\d{1,6})\s*(?:[、)）]|[.．](?!\d+(?:[.%]|[米元块万斤倍秒]))|[:：](?!\d)|\t|$)|[(（]?[一二三四五六七八九十百]{1,5}[、)）]|[-*•]\s)\s*/;

/** A bullet or a Chinese numeral has no `value`. */
export function numberOf(text: string): { value: number | undefined; rest: string } | undefined {
  const match = numbering.exec(text.slice(0, 20).replaceAll(/[０-９]/g, (digit) => digit.normalize('NFKC')));
  const digits = match?.[1] ?? match?.[2] ?? match?.[3];
  return match
    ? { value: digits === undefined ? undefined : Number(digits), rest: text.slice(match[0].length) }
    : undefined;
}

export function isRule(text: string): boolean {
  return /^(?:%|(?:[-=*_#—－＝＊] ?){3,})$/.test(text.slice(0, 200));
}

export function isHeading(text: string): boolean {
  return /^#{1,6}\s/.test(text);
}

/** Finds what separates the jokes of a text: rules, numbers, blank lines, line ends, or nothing in a single joke. */
export function chooseLayout(lines: readonly Line[], filesAlike: number): Layout {
  const by = (starts: (line: Line) => boolean): Layout => {
    const openers = groupLines(lines, starts).flatMap(
      (block) => block.find(({ text }) => !isRule(text) && !isHeading(text)) ?? [],
    );
    return {
      numbered: share(openers, ({ text }) => numberOf(text) !== undefined) >= 0.6,
      splitter: () => starts,
    };
  };
  const texts = lines.map(({ text }) => text);
  const blocks = groupLines(lines, ({ gap }) => gap > 0);
  const inner = texts.slice(2, -1);

  const rules = inner.filter(isRule).length + Number(isRule(texts[1] ?? '') && !isLabel(texts[0] ?? ''));
  if (rules > 0 && rules >= blocks.length / 5 && rules >= lines.length / 30)
    return { ...by(({ text }) => isRule(text)), marked: true };
  if (share(texts, (text) => numberOf(text) !== undefined) >= 0.8) return by(() => true);

  const counted = groupLines(lines, countingSplitter(blocks));
  const startsEarly = texts
    .slice(0, 4)
    .some(
      (text, index) =>
        numberOf(text) &&
        texts.slice(0, index).every((before) => isLabel(before) || isHeading(before) || isRule(before)),
    );
  if (
    startsEarly &&
    counted.length >= 2 &&
    counted.length >= blocks.length / 4 &&
    counted.length >= lines.length / 30
  ) {
    return { numbered: true, marked: true, splitter: () => countingSplitter(blocks) };
  }
  const headings = texts.filter(isHeading).length;
  if (headings >= 2 && headings >= lines.length / 5)
    return { ...by(({ text }) => isHeading(text)), marked: true };

  const small = texts.join('').length <= longestLoneJoke && mean(texts.map(wordCount)) < 40;
  if (small && blocks.length === 1 && filesAlike >= manyFiles) return by(() => false);

  const fragments = share(texts, isFragment);
  const wide = lines.filter(({ gap }) => gap > 1).length;
  if (
    wide >= blocks.length / 6 &&
    wide < blocks.length / 2 &&
    blocks.length > 0.8 * lines.length &&
    fragments >= 0.3
  ) {
    return by(({ gap }) => gap > 1);
  }
  // A stray blank line, or one between sections, does not make one joke of all the lines around it.
  const longest = Math.max(...blocks.map(({ length }) => length));
  const lopsided = longest >= 4 && longest >= 0.75 * lines.length;
  const spaced = blocks.length > 1 && !lopsided && mean(blocks.map(({ length }) => length)) <= 8;
  if (spaced || (fragments >= 0.3 && (blocks.length > 1 || lines.length < 20)))
    return by(({ gap }) => gap > 0);
  return by(() => true);
}

/** A line that cannot be a whole joke. */
function isFragment(text: string): boolean {
  return (isTurn(text) && wordCount(text) < 40) || /[，,：:、]$|^[“「"][^“「"]*[”」"]$/.test(text);
}

/** Only the next number starts a joke, so that a list inside a joke stays there. */
function countingSplitter(blocks: Line[][]): (line: Line) => boolean {
  const opened = blocks.filter(([first]) => numberOf(first?.text ?? '')).length;
  const needsGap = opened >= 2 && blocks.flat().filter(({ text }) => numberOf(text)).length < 2 * opened;
  let last: number | undefined;
  let inner: number | undefined;
  return ({ text, gap }) => {
    const number = numberOf(text);
    if (isHeading(text)) last = undefined;
    if (number === undefined) return isHeading(text);
    const { value } = number;
    const follows = value !== undefined && last !== undefined && value > last && value <= last + 3;
    const continuesList = inner !== undefined && value === inner + 1 && !(follows && inner >= 2);
    const starts = last === undefined || (needsGap ? gap > 0 : follows && !continuesList);
    if (starts) [last, inner] = [value, undefined];
    else inner = value;
    return starts;
  };
}
