import type { Line, Splitter } from './lines.ts';
import { isHeading, numberOf } from './marks.ts';
import { isLabel, mean, wordCount } from './shape.ts';

interface Numbered {
  value: number;
  /** What surrounds the number, such as `、` or `()`. */
  mark: string;
  line: Line;
}

const longestInnerList = 30;

/** The next number starts a joke, and so does one from which the count goes on anew. A list inside a joke stays there. */
export function countingSplitter(blocks: Line[][]): Splitter {
  const opened = blocks.filter(([first]) => numberOf(first?.text ?? '')).length;
  const needsGap = opened >= 2 && blocks.flat().filter(({ text }) => numberOf(text)).length < 2 * opened;
  let last: Numbered | undefined;
  let inner: number | undefined;
  let previous = '';

  function opensSection({ text, gap }: Line, ahead: readonly Line[]): boolean {
    if (isHeading(text)) return true;
    if (!last || numberOf(ahead[0]?.text ?? '')?.value !== 1 || !isLabel(text) || wordCount(text) > 6)
      return false;
    return needsGap ? gap > 0 : countsAnew(last, ahead.flatMap(numbered), text);
  }

  function opensJoke(line: Line, ahead: readonly Line[]): boolean {
    if (!last) return true;
    if (needsGap) return line.gap > 0;
    const [own] = numbered(line);
    if (!own) return false;
    const next = follows(own.value, last.value);
    const coming = (): Numbered[] => [own, ...ahead.flatMap(numbered)];
    if (inner === undefined || own.value !== inner + 1) return next || countsAnew(last, coming(), previous);
    if (!next || inner < 2) return false;
    // The list has caught up with the jokes' count. It goes on if that count comes back after it.
    const numbers = coming();
    return numbers[runOf(numbers).length]?.value !== last.value + 1;
  }

  return (line, ahead) => {
    const number = numberOf(line.text);
    const starts = number ? opensJoke(line, ahead) : opensSection(line, ahead);
    if (starts) [last, inner] = [numbered(line)[0], undefined];
    else if (number) inner = number.value;
    previous = line.text;
    return starts;
  };
}

function numbered(line: Line): Numbered[] {
  const { value, rest = '' } = numberOf(line.text) ?? {};
  if (value === undefined) return [];
  const mark = line.text.slice(0, line.text.length - rest.length).replaceAll(/[\p{N}\s]/gu, '');
  return [{ value, mark, line }];
}

function follows(value: number, last: number): boolean {
  return value > last && value <= last + 3;
}

/** The first numbers, for as long as they are consecutive. */
function runOf(numbers: Numbered[]): Numbered[] {
  const end = numbers.findIndex(({ value }, index) => value !== (numbers[0]?.value ?? 0) + index);
  return end < 0 ? numbers : numbers.slice(0, end);
}

/** Whether the first of `numbers` is a restart or a jump of the jokes' count. */
function countsAnew(last: Numbered, numbers: Numbered[], previous: string): boolean {
  const [first] = numbers;
  if (!first || resumes(last.value, numbers)) return false;
  const run = runOf(numbers);
  if (run.length > longestInnerList) return true;
  if (first.mark !== last.mark || /[:：]$/.test(previous)) return false;
  const goesOn = numbers.some(({ value }) => value === first.value + 1);
  if (first.value > last.value) return goesOn || numbers.length === 1;
  const terse =
    run.length > 1 &&
    run.every(({ line }, index) => line.number === first.line.number + index) &&
    mean(run.map(({ line }) => wordCount(line.text))) < 12;
  return first.value <= 1 && goesOn && !terse;
}

/** Whether the count goes on from `last`, with a number that continues none of the lists in between. */
function resumes(last: number, numbers: Numbered[]): boolean {
  const seen = new Set<number>();
  for (const { value } of numbers) {
    if (follows(value, last) && !seen.has(value - 1)) return true;
    seen.add(value);
  }
  return false;
}
