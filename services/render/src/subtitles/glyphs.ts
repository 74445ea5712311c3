/** One user-perceived character, and what it would cost to start a line with it. */
export interface Glyph {
  text: string;
  /** UTF-16 offset. */
  offset: number;
  /** In ems of uneven line length. Infinite where typography forbids a break. */
  breakCost: number;
  /** What ended just before this glyph, closing quotes and brackets included. */
  follows?: 'clause' | 'sentence';
}

const graphemes = new Intl.Segmenter('zh', { granularity: 'grapheme' });
const words = new Intl.Segmenter('zh', { granularity: 'word' });

const opening = /^[\p{Ps}\p{Pi}¥￥$€£]/u;
const closing = /^[\p{Pe}\p{Pf}，。、；：！？,.;:!?…—～~·%％‰℃°]/u;
const sentenceEnd = /^[。！？.!?…]/u;
const clauseEnd = /^[，；：,;:—]/u;
const latin = /^[\p{Script=Latin}\p{Nd}!-~]/u;
const latinLetterOrDigit = /^[\p{Script=Latin}\p{Nd}]/u;
const digit = /^\p{Nd}/u;
const numeral = /^[\p{Nd}〇零一二两三四五六七八九十百千万亿]/u;
const particle = /^[的地得了着过吗呢吧啊呀嘛啦们儿里]$/u;
const conjunction = /^(?:然后|但是|可是|不过|所以|因为|于是|而且|如果|或者|一边)$/u;
/** Like a conjunction, these belong to the words after them. */
const leadingWord = /^[把被从跟和才就都也又还很不没]$/u;

/** The three highest costs exceed any line's width, so they are paid only when nothing else fits. */
const costs = {
  besidePunctuation: 0,
  beforeConjunction: 0,
  betweenWords: 2,
  insideBrackets: 3,
  afterLeadingWord: 6,
  beforeUnit: 8,
  beforeParticle: 8,
  insideChineseWord: 100,
  afterLatinSymbol: 200,
  insideNumberOrLatinWord: 400,
};

function costBetween(
  before: string,
  after: string,
  wordBefore: string,
  wordAfter: string | undefined,
): number {
  if (latin.test(before) && latin.test(after)) {
    return latinLetterOrDigit.test(before) ? costs.insideNumberOrLatinWord : costs.afterLatinSymbol;
  }
  if (numeral.test(before) && numeral.test(after)) return costs.insideNumberOrLatinWord;
  if (wordAfter === undefined) return costs.insideChineseWord;
  if (particle.test(wordAfter)) return costs.beforeParticle;
  if (before === ' ' || closing.test(before) || opening.test(after)) return costs.besidePunctuation;
  if (conjunction.test(wordBefore) || leadingWord.test(wordBefore)) return costs.afterLeadingWord;
  if (conjunction.test(wordAfter)) return costs.beforeConjunction;
  return numeral.test(before) ? costs.beforeUnit : costs.betweenWords;
}

/** Whether the mark is part of a number or name, as in `12.5`, `06:30`, `6：30` or `Node.js`. */
function joins(before: string, mark: string, after: string): boolean {
  if (mark === '：' || mark === '—') return digit.test(before) && digit.test(after);
  return latin.test(mark) && latin.test(before) && latin.test(after) && latinLetterOrDigit.test(after);
}

/** Marks where one line of text may be broken, by Chinese typographic rules. */
export function toGlyphs(text: string): Glyph[] {
  const wordAt = new Map(Array.from(words.segment(text), ({ index, segment }) => [index, segment]));
  const glyphs = Array.from(graphemes.segment(text), ({ index, segment }): Glyph => {
    return { text: segment, offset: index, breakCost: Infinity };
  });
  let ended: Glyph['follows'];
  let previous = '';
  let previousWord = '';
  let brackets = 0;
  let inStraightQuotes = false;
  let mayBreak = false;
  for (const [index, glyph] of glyphs.entries()) {
    const isStraightQuote: boolean = glyph.text === '"';
    const opens = opening.test(glyph.text) || (isStraightQuote && !inStraightQuotes);
    const closes = closing.test(glyph.text) || (isStraightQuote && inStraightQuotes);
    const joined = joins(previous, glyph.text, glyphs[index + 1]?.text ?? '');
    if (mayBreak && !closes && glyph.text !== ' ') {
      const inNumber = joins(glyphs[index - 2]?.text ?? '', previous, glyph.text);
      const cost = inNumber
        ? costs.afterLatinSymbol
        : costBetween(previous, glyph.text, previousWord, wordAt.get(glyph.offset));
      glyph.breakCost = cost + (brackets > 0 ? costs.insideBrackets : 0);
      if (ended !== undefined) glyph.follows = ended;
      ended = undefined;
    }
    if (mayBreak && !joined && sentenceEnd.test(glyph.text)) ended = 'sentence';
    else if (mayBreak && !joined && clauseEnd.test(glyph.text)) ended ??= 'clause';

    if (/^[\p{Ps}\p{Pi}]/u.test(glyph.text)) brackets += 1;
    else if (/^[\p{Pe}\p{Pf}]/u.test(glyph.text)) brackets = Math.max(0, brackets - 1);
    if (isStraightQuote) inStraightQuotes = !inStraightQuotes;
    if (opens) mayBreak = false;
    else if (!closes && glyph.text !== ' ') mayBreak = true;
    previous = glyph.text;
    previousWord = wordAt.get(glyph.offset) ?? previousWord;
  }
  return glyphs;
}
