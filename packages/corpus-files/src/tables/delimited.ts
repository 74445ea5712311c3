import { badInput } from '@openmic/errors';
import { longestValue, tooLong } from '../limits.ts';
import type { Row } from './read-table.ts';

export interface Dialect {
  separator: string;
  /** The usual number of cells in a row. */
  width: number;
  /** Few lines have a quoted cell, so quotation marks that nothing calls for belong to the text. */
  sparing?: boolean;
}

/**
 * Splits CSV and TSV. Many TSV files quote nothing and leave the jokes' own quotation marks as they are, which CSV
 * libraries take for a cell that runs on. So a quote opens a cell only if it closes as RFC 4180 says.
 */
export class RowSplitter {
  readonly #dialect: Dialect;
  readonly #name: string;
  #text = '';
  #row = 0;
  #line = 1;

  constructor(dialect: Dialect, name: string) {
    this.#dialect = dialect;
    this.#name = name;
  }

  /** The rows that are complete with this piece. */
  *push(piece: string, last = false): Iterable<Row> {
    const text = this.#text + piece + (last ? '\n' : '');
    let start = 0;
    for (let row; (row = this.#readRow(text, start, last)); start = row.end) {
      this.#row++;
      for (let at = start - 1; (at = text.indexOf('\n', at + 1)) >= 0 && at < row.end;) this.#line++;
      const aside = /^(?:```\w*|"?sep=."?)\s*$/i.test(text.slice(start, Math.min(row.end, start + 20)));
      if (!aside && row.cells.some((cell) => cell.trim() !== '' && cell !== '\x1a'))
        yield { at: `row ${this.#row}`, cells: row.cells };
    }
    this.#text = text.slice(start);
    if (this.#text.length > 2 * longestValue) throw tooLong(this.#name, `line ${this.#line}`);
  }

  #readRow(text: string, start: number, last: boolean): { cells: string[]; end: number } | undefined {
    const { separator, width } = this.#dialect;
    const cells: string[] = [];
    let lineEnd = -1;
    for (let at = start; ;) {
      if (lineEnd < at) lineEnd = text.indexOf('\n', at);
      if (lineEnd < 0) return undefined;
      let opening = at;
      while (text[opening] === ' ') opening++;
      const quoted =
        text[opening] === '"' ? this.#readQuoted(text, opening, { start, lineEnd, last }) : undefined;
      if (quoted === 'unfinished') return undefined;
      const length = quoted ? 0 : text.slice(at, lineEnd).indexOf(separator);
      const end = quoted?.end ?? (length < 0 ? lineEnd : at + length);
      cells.push(quoted?.cell ?? text.slice(at, end));
      at = end + 1;
      if (text[end] === '\n')
        return { cells: width === 1 ? [cells.filter(Boolean).join(separator)] : cells, end: at };
    }
  }

  /** Undefined when the quotation mark is just the cell's first character. */
  #readQuoted(
    text: string,
    opening: number,
    { start, lineEnd, last }: { start: number; lineEnd: number; last: boolean },
  ): { cell: string; end: number } | 'unfinished' | undefined {
    const { separator, width, sparing } = this.#dialect;
    const tabbed = separator === '\t';
    let closing = text.indexOf('"', opening + 1);
    while (closing >= 0 && text[closing + 1] === '"') closing = text.indexOf('"', closing + 2);
    let end = closing + 1;
    while (text[end] === ' ') end++;
    if ((closing < 0 || end === text.length) && !last && text.length - opening < longestValue)
      return 'unfinished';

    if (closing >= 0 && (text[end] === separator || text[end] === '\n')) {
      const swallowsRows =
        tabbed &&
        width > 1 &&
        closing > lineEnd &&
        text
          .slice(start, text.indexOf('\n', lineEnd + 1))
          .split('\n')
          .every((line) => line.split('\t').length === width);
      const inside = text.slice(opening + 1, closing);
      const needless = tabbed && sparing && /^[^\t\n",;]+$/.test(inside);
      return swallowsRows || needless ? undefined : { cell: inside.replaceAll('""', '"'), end };
    }
    if (tabbed) return undefined;
    if (closing < 0 || closing > lineEnd) {
      throw badInput(
        `${this.#name}, line ${this.#line}: a cell opens with a quotation mark that is not closed.`,
        'Close the quotation, and double any quotation mark inside a cell.',
      );
    }
    // Typed by hand, with the inner quotation marks not doubled.
    const loose = `${text.slice(closing + 1, lineEnd)}${separator}`.indexOf(`"${separator}`) + closing + 1;
    return loose > closing ? { cell: text.slice(opening + 1, loose), end: loose + 1 } : undefined;
  }
}

export async function* splitRows(
  pieces: AsyncIterable<string>,
  dialect: Dialect,
  name: string,
): AsyncIterable<Row> {
  const splitter = new RowSplitter(dialect, name);
  for await (const piece of pieces) yield* splitter.push(piece);
  yield* splitter.push('', true);
}
