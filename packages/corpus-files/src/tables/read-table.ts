import { sampleSize } from '../limits.ts';
import { fromOwnRecord, unguardCell } from '../own-format.ts';
import { peek } from '../peek.ts';
import type { Found } from '../record.ts';
import { readNumber } from '../text/clean.ts';
import { isLabel, isSentence, mean, mode, share, wordCount } from '../text/shape.ts';
import { chooseColumns, type Columns } from './choose-columns.ts';
import { namesTheJoke, plainName, roleOf } from './column-names.ts';

/** Readers leave out rows with nothing in them. */
export interface Row {
  at: string;
  cells: string[];
}

export interface Plan extends Columns {
  names: string[] | undefined;
  /** Positions among the rows. The header is -1 when there is none. */
  header: number;
  /** The header has no known name, so it may be a joke. */
  guessed: boolean;
  firstRecord: number;
  width: number;
}

const mostRowsAboveHeader = 30;

export async function* readTable(
  rows: AsyncIterable<Row>,
  options: { where: string; column: string | undefined; separator?: string },
): AsyncIterable<Found> {
  await using table = await peek(rows, sampleSize);
  if (table.head.length === 0) return;
  const plan = planTable(table.head, options.where, options.column);
  const own = plan.names?.includes('format') && plan.names[plan.text[0] ?? 0] === 'text';
  let position = -1;
  for await (const { at, cells } of table.all) {
    if (++position === plan.header && !plan.guessed) continue;
    const exported =
      own &&
      fromOwnRecord(Object.fromEntries(cells.map((cell, index) => [plan.names?.[index], unguardCell(cell)])));
    if (exported) yield { at, exported };
    else if (position < plan.firstRecord) yield { at, reason: 'heading' };
    else yield readRow(at, cells, plan, options.separator);
  }
}

function readRow(at: string, row: string[], plan: Plan, separator: string | undefined): Found {
  let cells = row;
  const [position = 0] = plan.text;
  const extra = row.findLastIndex((cell) => cell.trim() !== '') + 1 - plan.width;
  if (separator !== undefined && extra > 0) {
    const pieces = row.slice(position, position + extra + 1);
    // An unquoted separator split a cell. It was the joke, unless a title could have held it too.
    if (
      plan.text.length > 1 ||
      (plan.title !== undefined && !isSentence(pieces.join(separator))) ||
      !areOneText(pieces, position === plan.width - 1)
    ) {
      return { at, reason: 'damaged', detail: `it has ${plan.width + extra} cells, not ${plan.width}` };
    }
    cells = row.toSpliced(position, extra + 1, pieces.join(separator));
  }
  const used = plan.pair.length === 2 && !cells[position]?.trim() ? plan.pair : plan.text;
  const text = used.map((index) => cells[index] ?? '').join('\n');
  if (cells[position] === plan.names?.[position] && text !== '') return { at, reason: 'heading' };
  if (
    cells.some((cell) => /^(?:totals?|sum|合[计計]|[总總][计計])[:：]?$/i.test(cell.trim())) &&
    isLabel(text)
  ) {
    return { at, reason: 'not-a-joke', detail: 'a row of totals' };
  }
  return { at, text, title: cells[plan.title ?? -1], rating: cells[plan.rating ?? -1] };
}

/** The cells after a joke may be its author's, moved along by an extra cell. */
function areOneText(pieces: string[], lastColumn: boolean): boolean {
  const unfinished = pieces.slice(0, -1).every((piece) => !/[。！？.!?…”」]\s*$/.test(piece));
  const endsAsProse = !isLabel(pieces.at(-1) ?? '');
  return lastColumn ? unfinished || endsAsProse : unfinished && endsAsProse;
}

/** Finds the header, the rows above the records, and the columns that matter. */
export function planTable(head: Row[], where: string, column: string | undefined): Plan {
  const rows = head.map(({ cells }) => cells);
  const known = findKnownHeader(rows, column);
  const { header, firstRecord } = known < 0 ? findByShape(rows) : { header: known, firstRecord: known + 1 };
  const names = rows[header]?.map((name) => name.trim());
  const records = rows.slice(firstRecord);
  const columns = chooseColumns(
    { where: `${where}, ${head[Math.max(0, header)]?.at}`, names, rows: records },
    column,
  );
  const units = header >= 0 && isUnitsRow(records, columns.text[0] ?? 0);
  // Nearly all records have at least the table's width; separators in a joke add to it.
  const lengths = records.map(({ length }) => length).toSorted((a, b) => a - b);
  const width = Math.max(names?.length ?? 0, lengths[Math.floor(lengths.length / 10)] ?? 0);
  return { ...columns, names, header, guessed: known < 0, firstRecord: firstRecord + Number(units), width };
}

/** The early row with the most column names that are known, or -1. */
export function findKnownHeader(rows: readonly string[][], column: string | undefined): number {
  let [best, bestScore] = [-1, 0];
  const wanted = column === undefined || /^\d+$/.test(column) ? undefined : plainName(column);
  for (const [position, row] of rows.slice(0, mostRowsAboveHeader).entries()) {
    const cells = row.filter((cell) => cell.trim() !== '');
    if (cells.some((cell) => wordCount(cell) > 30)) break;
    if (
      cells.some(isSentence) ||
      (cells.some((cell) => readNumber(cell) !== undefined) &&
        !cells.some((cell) => plainName(cell) === wanted))
    )
      continue;
    const known = cells.filter(roleOf).length;
    const score =
      known +
      Number(cells.some(namesTheJoke)) +
      10 * Number(cells.some((cell) => plainName(cell) === wanted));
    if (score >= 2 && score > bestScore) [best, bestScore] = [position, score];
  }
  return best;
}

/** Rows are titles or a header for as long as they have only a label where the others have their text. */
function findByShape(rows: readonly string[][]): { header: number; firstRecord: number } {
  const filled = (row: readonly string[]): number => row.filter((cell) => cell.trim() !== '').length;
  const usual = mode(rows.map(filled));
  const words = Array.from({ length: Math.max(...rows.map(({ length }) => length)) }, (_, index) =>
    mean(rows.map((row) => wordCount(row[index] ?? ''))),
  );
  const main = words.indexOf(Math.max(...words));
  const sentences = share(rows.slice(1), (row) => isSentence(row[main] ?? '')) >= 0.5;
  const isAbove = (row: readonly string[]): boolean => {
    const cell = row[main] ?? '';
    const numbered = filled(row) >= usual && row.some((other) => readNumber(other) !== undefined);
    return isLabel(cell) && !numbered && (sentences || cell.trim() === '');
  };
  const above = rows.findIndex((row) => !isAbove(row));
  const firstRecord = above > mostRowsAboveHeader ? 0 : Math.max(0, above);
  const last = rows[firstRecord - 1];
  const isHeader =
    last !== undefined &&
    filled(last) >= Math.min(usual, 2) &&
    last.every((cell) => readNumber(cell) === undefined);
  return { header: isHeader ? firstRecord - 1 : -1, firstRecord };
}

function isUnitsRow([first, ...others]: readonly string[][], main: number): boolean {
  const hasNumber = (row: readonly string[]): boolean => row.some((cell) => /\d/.test(cell));
  return (
    first !== undefined &&
    first.every(isLabel) &&
    !hasNumber(first) &&
    share(others, hasNumber) >= 0.8 &&
    share(others, (row) => isSentence(row[main] ?? '')) >= 0.8
  );
}
