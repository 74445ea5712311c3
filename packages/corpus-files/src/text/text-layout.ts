import type { Split } from '../options.ts';
import { countingSplitter } from './counting.ts';
import { hangTogether, isFragment, standsAlone } from './dialogue.ts';
import { groupLines, type Line, type Splitter } from './lines.ts';
import { isHeading, isRule, numberOf } from './marks.ts';
import { isLabel, mean, share, wordCount } from './shape.ts';

export interface Layout {
  /** Jokes open with a number or a bullet, which is not part of them. */
  numbered: boolean;
  /** Rules, numbers or headings mark where jokes of several lines start. */
  marked?: boolean;
  /** A label that opens a paragraph names the category of the jokes under it. */
  sectioned?: boolean;
  /** Makes a test of whether a joke starts at a line. */
  splitter: () => Splitter;
}

/** Among this many text files, a small one is taken for a single joke. */
const manyFiles = 10;
const longestLoneJoke = 1000;

/** Finds what separates the jokes of a text: rules, numbers, blank lines, line ends, or nothing in a single joke. */
export function chooseLayout(lines: readonly Line[], filesAlike: number, split: Split | undefined): Layout {
  const by = (starts: Splitter): Layout => {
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
  const byCount: Layout = { numbered: true, marked: true, splitter: () => countingSplitter(blocks) };
  if (split === 'number') return byCount;
  if (split) return by(({ gap }) => split === 'line' || gap > 0);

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
    return byCount;
  }
  const headings = texts.filter(isHeading).length;
  const sectioned =
    headings < 2 &&
    blocks.length >= 2 &&
    share(blocks, ([first, second]) => !!first && !!second && isLabel(first.text)) >= 0.8;
  const sections = sectioned ? blocks.map((block) => block.slice(1)) : underHeadings(lines);
  if ((sectioned || headings >= 2) && holdOneLiners(sections)) return { ...by(() => true), sectioned };
  if (headings >= 2 && holdParagraphs(sections)) return by(({ text, gap }) => gap > 0 || isHeading(text));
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
  const usual = mean(blocks.map(({ length }) => length));
  const spaced = blocks.length > 1 && !lopsided && usual <= (fragments >= 0.3 ? 30 : 8);
  if (spaced || (hangTogether(texts) && (blocks.length > 1 || lines.length < 20)))
    return by(({ gap }) => gap > 0);
  return { ...by(() => true), sectioned };
}

function underHeadings(lines: readonly Line[]): Line[][] {
  return groupLines(lines, ({ text }) => isHeading(text))
    .map((section) => section.filter(({ text }) => !isHeading(text)))
    .filter(({ length }) => length > 0);
}

function holdOneLiners(sections: Line[][]): boolean {
  return (
    mean(sections.map(({ length }) => length)) >= 2.5 &&
    share(sections.flat(), ({ text }) => standsAlone(text)) >= 0.9
  );
}

/** Whether each heading is over several jokes of several lines. */
function holdParagraphs(sections: Line[][]): boolean {
  const paragraphs = sections.flatMap((section) => groupLines(section, ({ gap }) => gap > 0));
  return paragraphs.length >= 2 * sections.length && share(paragraphs, ({ length }) => length > 1) >= 0.5;
}
