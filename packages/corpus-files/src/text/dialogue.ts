import { groupLines, type Line } from './lines.ts';
import { alternatesWithTitles, share, wordCount } from './shape.ts';

const speakerMark =
  /^(?:[(（【[]([^\s:：)）】\]]{1,6})[)）】\]]\s*[:：]?|([\p{L}\p{N}·]{1,6})\s*(?:[(（][^)）]{1,12}[)）])?\s*[:：]|([甲乙丙丁])\s)\s*/u;

/** Splits `甲：…`, `0:…`, `【乙】…` or `甲 …` into who speaks and what is said. */
export function splitSpeaker(line: string): { speaker: string; words: string } | undefined {
  const match = speakerMark.exec(line);
  return match
    ? { speaker: match[1] ?? match[2] ?? match[3] ?? '', words: line.slice(match[0].length) }
    : undefined;
}

/** One person's turn, rather than a whole joke that holds an exchange. */
export function isTurn(line: string): boolean {
  const words = splitSpeaker(line)?.words;
  return words !== undefined && !/[。！？!?…\s][^\s，。！？!?]{1,6}[:：]/.test(words);
}

/** Whether most of the text is long dialogues, whose lines mean nothing alone. */
export function isCrosstalk(blocks: readonly Line[][]): boolean {
  const scripts = blocks.filter((block) => isScript(block.map(({ text }) => text)));
  return scripts.flat().length > blocks.flat().length / 2;
}

/** Runs of lines between blank lines, or between double ones if every line has a blank one after it. */
export function paragraphsOf(lines: readonly Line[]): Line[][] {
  const doubleSpaced = share(lines, ({ gap }) => gap > 0) > 0.7;
  return groupLines(lines, ({ gap }) => gap > Number(doubleSpaced));
}

function isScript(lines: string[]): boolean {
  if (lines.length >= 4 && share(lines, (line) => /^[01][:：](?!\d\d)/.test(line)) >= 0.8) return true;
  const turns = lines.filter(isTurn).map((line) => splitSpeaker(line)?.speaker ?? '');
  const [first = 0, second = 0, third = 0] = [...Map.groupBy(turns, (speaker) => speaker).values()]
    .map(({ length }) => length)
    .toSorted((a, b) => b - a);
  const marked = second >= 2 && first + second + third >= 0.7 * lines.length;
  if (marked) return lines.length >= 20;
  // With no marks, the partner gives a script away: many lines of a few words, and many questions.
  const brief = share(lines, (line) => wordCount(line) <= 8);
  const asked = share(lines, (line) => /[?？]\W?$|[吗呢啊呀吧][。!！]?$/.test(line));
  return lines.length >= 20 && brief >= 0.15 && asked >= 0.12 && !alternatesWithTitles(lines);
}

/** A line that leads into another, or is only a quotation. */
export function isCutShort(text: string): boolean {
  return /[，,：:、]$|^[“「"][^“「"]*[”」"]$/.test(text);
}

/** A line that is unlikely to be a whole joke. */
export function isFragment(text: string): boolean {
  return (isTurn(text) && wordCount(text) < 40) || isCutShort(text);
}

/** Whether the lines make one text. Some jokes open with a speaker, so a dialogue needs mostly turns. */
export function hangTogether(lines: readonly string[]): boolean {
  return share(lines, isCutShort) >= 0.3 || share(lines, isFragment) > 0.5;
}

/** A finished line that is long enough for a setup and a punchline. */
export function standsAlone(text: string): boolean {
  return wordCount(text) >= 15 && /[。！？.!?]$/.test(text) && !isFragment(text);
}
