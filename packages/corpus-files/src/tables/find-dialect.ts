import { OpenMicError } from '@openmic/errors';
import { sampleSize } from '../limits.ts';
import { mode, share, wordCount } from '../text/shape.ts';
import { roleOf } from './column-names.ts';
import { type Dialect, RowSplitter } from './delimited.ts';
import { findKnownHeader } from './read-table.ts';

const separators = ['\t', ',', ';', '|', '，', '；'];

/** How the text is split into cells, or undefined when it is not a table. */
export function findDialect(
  head: string,
  extension: string,
  column: string | undefined,
): Dialect | undefined {
  const declared = /^"?sep=(.)"?\s*\n/i.exec(head)?.[1];
  const expected = declared !== undefined || ['csv', 'tsv', 'tab'].includes(extension);
  const [best] = (declared === undefined ? separators : [declared])
    .map((separator) => tryDialect(head, separator, expected, column))
    .filter(({ score }) => score > 0)
    .toSorted((a, b) => b.score - a.score);
  if (best)
    return { ...best, sparing: (head.match(/^(?:.*\t)?"/gm)?.length ?? 0) < head.split('\n').length / 5 };
  // A spreadsheet saves a single column with no separator, and quotes the cells that have several lines.
  if (expected || head.split('\n', 1)[0]?.trim() === column)
    return { separator: declared ?? (extension === 'csv' ? ',' : '\t'), width: 1 };
  const quotedCells = head.match(/^"[^"\n]+\n(?:[^"]|""){1,2000}"$/gm)?.length ?? 0;
  const quotedLines = head.match(/^"/gm)?.length ?? 0;
  return quotedCells > quotedLines / 2 ? { separator: '\t', width: 1 } : undefined;
}

function tryDialect(
  head: string,
  separator: string,
  expected: boolean,
  column: string | undefined,
): Dialect & { score: number } {
  const lines = head.split('\n', sampleSize).filter((line) => line.includes(separator));
  const guess = { separator, width: mode(lines.map((line) => line.split(separator).length)) };
  const rows = firstRows(head, guess);
  const header = rows[findKnownHeader(rows, column)];
  if (header && header.length > 1)
    return { separator, width: header.length, score: 2 + header.filter(roleOf).length };

  const width = mode(rows.map(({ length }) => length));
  const regular = rows.filter(({ length }) => length === width);
  const regularity = regular.length / Math.max(1, rows.length);
  // Prose has commas too, but no column of numbers or short labels between them.
  const hasCodes = regular[0]?.some(
    (_, index) =>
      share(regular, (row) => wordCount(row[index] ?? '') === 0 && row[index]?.trim() !== '') >= 0.7,
  );
  // Under a header of one name, the commas are the jokes' own.
  if (header && !hasCodes) return { separator, width: 1, score: 0 };
  const rare = separator === '\t' || separator === '|';
  const quotes = head.includes(`"${separator}"`) && separator < '\x80';
  const convincing = hasCodes || (expected && separator < '\x80') || (rare && rows.length > 1) || quotes;
  // Unquoted separators in the jokes make rows of many widths.
  const several = share(rows, (row) => row.filter((cell) => cell.trim() !== '').length > 1);
  const filled = hasCodes ? several : Math.min(several, regularity);
  const enough = filled >= (expected ? 0.6 : 0.8);
  const score = filled + (rare ? 0.2 : 0) + (hasCodes ? 0.1 : 0);
  return { separator, width, score: width > 1 && enough && convincing ? score : 0 };
}

function firstRows(head: string, dialect: Dialect): string[][] {
  const rows: string[][] = [];
  try {
    for (const { cells } of new RowSplitter(dialect, '').push(head, true)) {
      if (rows.push(cells) === sampleSize) break;
    }
  } catch (error) {
    // The head may end inside a cell. A real fault is reported when the file is read.
    if (!(error instanceof OpenMicError)) throw error;
  }
  return rows;
}
