import type { InputFile } from '../files/input-file.ts';
import { longestValue, tooLong } from '../limits.ts';
import type { Split } from '../options.ts';
import { peek } from '../peek.ts';
import { type Found, wholeFile } from '../record.ts';
import { isCrosstalk, paragraphsOf } from './dialogue.ts';
import { groupLines, type Line, linesAhead, readLines, type Splitter } from './lines.ts';
import { isHeading, isRule, numberOf } from './marks.ts';
import { isLabel, isSentence, share } from './shape.ts';
import { chooseLayout } from './text-layout.ts';
import { withTitles } from './titles.ts';

const sampleLines = 2000;

export async function* readPlainText(
  pieces: AsyncIterable<string>,
  { name, textFiles = 1 }: InputFile,
  { neverCrosstalk, split }: { neverCrosstalk: boolean; split: Split | undefined },
): AsyncIterable<Found> {
  await using lines = await peek(readLines(pieces, name), sampleLines, ({ text }) => 1 + text.length / 1000);
  const layout = chooseLayout(lines.head, textFiles, split);
  const blocks = groupLines(lines.head, layout.splitter());
  if (!neverCrosstalk && isCrosstalk(layout.marked ? blocks : paragraphsOf(lines.head))) {
    return yield {
      at: wholeFile,
      reason: 'crosstalk',
      detail: 'turn it into jokes with: openmic corpus convert',
    };
  }
  const bare = (line: Line): string =>
    layout.numbered ? (numberOf(line.text)?.rest ?? line.text) : line.text;
  const textsOf = (block: Line[]): string[] =>
    block
      .filter(({ text }) => !isRule(text))
      .map((line, index) => (index === 0 ? bare(line) : line.text))
      .filter(Boolean);

  const sample = blocks.map(textsOf);
  const titled =
    sample.length > 1 &&
    share(sample, ([first = '', second]) => second !== undefined && isLabel(first)) >= 0.6;

  async function* jokes(): AsyncIterable<Found> {
    let opening = true;
    for await (const block of blocksOf(lines.all, layout.splitter(), name)) {
      const [first, ...rest] = textsOf(block);
      if (first === undefined) continue;
      const at = `line ${block.find(({ text }) => !isRule(text))?.number}`;
      const unnumbered = layout.numbered && !block.some(({ text }) => numberOf(text));
      const aboveJokes = unnumbered || (layout.sectioned && (opening || block[0]?.gap !== 0));
      opening = false;
      if (rest.length > 0 && (isHeading(first) || (titled && /^.{0,24}[^：:，,。]$/.test(first)))) {
        yield { at, title: first.replace(/^#+\s*/, ''), text: rest.join('\n') };
      } else if (rest.length === 0 && aboveJokes && !isSentence(first)) yield { at, reason: 'heading' };
      else yield { at, text: [first, ...rest].join('\n') };
    }
  }
  yield* split === 'line' ? jokes() : withTitles(jokes());
}

async function* blocksOf(lines: AsyncIterable<Line>, starts: Splitter, name: string): AsyncIterable<Line[]> {
  let block: Line[] = [];
  let length = 0;
  for await (const [line, ahead] of withLinesAhead(lines)) {
    if (starts(line, ahead) && block.length > 0) {
      yield block;
      [block, length] = [[], 0];
    }
    block.push(line);
    length += line.text.length;
    if (length > longestValue) throw tooLong(name, `line ${block[0]?.number}`);
  }
  yield block;
}

async function* withLinesAhead(lines: AsyncIterable<Line>): AsyncIterable<[Line, readonly Line[]]> {
  const ahead: Line[] = [];
  for await (const next of lines) {
    const line = ahead.push(next) > linesAhead ? ahead.shift() : undefined;
    if (line) yield [line, ahead];
  }
  for (let line; (line = ahead.shift());) yield [line, ahead];
}
