import { longestValue, tooLong } from '../limits.ts';

export interface Line {
  number: number;
  /** Trimmed, and never empty. */
  text: string;
  /** Blank lines since the line before. */
  gap: number;
}

export async function* readLines(
  pieces: AsyncIterable<string> | Iterable<string>,
  name: string,
): AsyncIterable<Line> {
  let number = 0;
  let gap = 0;
  let rest = '';
  function* take(lines: string[]): Iterable<Line> {
    for (const line of lines) {
      number++;
      // DOS programs end a file with Ctrl-Z, and text copied from a chat comes in a code fence.
      const text = line.replace('\x1a', '').trim();
      if (text === '' || /^```\w*$/.test(text)) {
        gap++;
        continue;
      }
      yield { number, text, gap };
      gap = 0;
    }
  }
  for await (const piece of pieces) {
    const lines = (rest + piece).split('\n');
    rest = lines.pop() ?? '';
    yield* take(lines);
    if (rest.length > longestValue) throw tooLong(name, `line ${number + 1}`);
  }
  yield* take([rest]);
}

/** Is given each line in order, with some of those after it, and says whether a run starts there. */
export type Splitter = (line: Line, ahead: readonly Line[]) => boolean;

export const linesAhead = 300;

/** Runs of lines, each starting where `starts` says. */
export function groupLines(lines: readonly Line[], starts: Splitter): Line[][] {
  const groups: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    if (starts(line, lines.slice(index + 1, index + 1 + linesAhead)) || groups.length === 0) groups.push([]);
    groups.at(-1)?.push(line);
  }
  return groups;
}
