import { posix } from 'node:path';
import { badInput, describeError, type OpenMicError } from '@openmic/errors';
import { SaxesParser } from 'saxes';
import type { Zip } from '../files/zip.ts';
import { longestValue, tooLong } from '../limits.ts';
import { decodeExcelEscapes } from '../text/clean.ts';
import type { Row } from './read-table.ts';

export interface Sheet {
  name: string;
  hidden: boolean;
  rows: () => AsyncIterable<Row>;
}

interface Handlers {
  open?: (tag: string, attributes: Record<string, string>) => void;
  /** `text` is what the `t` and `v` elements have held since the last `si` or `c` opened. */
  close?: (tag: string, text: string) => void;
}

const mostColumns = 16_384;

/** Sheets are streamed; only the workbook's table of strings is held in memory. */
export async function openSheets(zip: Zip, name: string): Promise<Sheet[]> {
  const readAll = (part: string, handlers: Handlers): Promise<unknown> =>
    Array.fromAsync(parse(zip, name, part, handlers));

  const targets = new Map<string, { type: string; part: string }>();
  await readAll('xl/_rels/workbook.xml.rels', {
    open(_, { Id, Type = '', Target = '' }) {
      if (Id) targets.set(Id, { type: posix.basename(Type), part: posix.resolve('/xl', Target).slice(1) });
    },
  });

  const strings: string[] = [];
  const shared = [...targets.values()].find(({ type }) => type === 'sharedStrings')?.part;
  if (shared && zip.entries.some((entry) => entry.name === shared)) {
    await readAll(shared, { close: (tag, text) => tag === 'si' && strings.push(cellText(text)) });
  }

  const sheets: Sheet[] = [];
  await readAll('xl/workbook.xml', {
    open(tag, attributes) {
      const target = targets.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '');
      if (tag !== 'sheet' || target?.type !== 'worksheet') return;
      const hidden = /hidden/i.test(attributes.state ?? '');
      sheets.push({
        name: attributes.name ?? '',
        hidden,
        rows: () => readRows(zip, name, target.part, strings),
      });
    },
  });
  return sheets;
}

async function* readRows(zip: Zip, name: string, part: string, strings: string[]): AsyncIterable<Row> {
  const ready: Row[] = [];
  let cells: string[] = [];
  let [row, column, type] = [0, 0, ''];
  const handlers: Handlers = {
    open(tag, { r, t = '' }) {
      if (tag === 'row') [row, column, cells] = [Number(r ?? row + 1), -1, []];
      if (tag === 'c') [column, type] = [r === undefined ? column + 1 : columnOf(r), t];
    },
    close(tag, text) {
      if (tag === 'row' && cells.length > 0)
        ready.push({ at: `row ${row}`, cells: Array.from(cells, (cell) => cell ?? '') });
      if (tag !== 'c' || type === 'e' || text === '' || column >= mostColumns) return;
      const value = type === 's' ? (strings[Number(text)] ?? '') : cellText(text);
      if (value.trim() !== '') cells[column] = value;
    },
  };
  for await (const _ of parse(zip, name, part, handlers)) yield* ready.splice(0);
}

/** Yields after each piece of the part. */
async function* parse(zip: Zip, name: string, part: string, { open, close }: Handlers): AsyncIterable<void> {
  const parser = new SaxesParser();
  let text = '';
  let collecting = false;
  let phonetic = false;
  let sinceTag = 0;
  const local = (tag: string): string => tag.slice(tag.indexOf(':') + 1);
  const collect = (piece: string): void => {
    if (collecting && !phonetic) text += piece;
  };
  parser.on('text', collect);
  parser.on('cdata', collect);
  parser.on('opentag', ({ name: full, attributes }) => {
    const tag = local(full);
    sinceTag = 0;
    if (tag === 'si' || tag === 'c') text = '';
    if (tag === 'rPh') phonetic = true;
    collecting = tag === 't' || tag === 'v';
    open?.(tag, attributes);
  });
  parser.on('closetag', ({ name: full }) => {
    const tag = local(full);
    if (tag === 'rPh') phonetic = false;
    collecting = false;
    close?.(tag, text);
  });
  const entry = zip.entries.find((candidate) => candidate.name === part);
  const damaged = (cause: string): OpenMicError =>
    badInput(
      `${name} is a damaged workbook: ${part}: ${cause}`,
      'Open it in a spreadsheet and save it again.',
    );
  if (!entry) throw damaged('it is missing.');
  const write = (piece: string | null): void => {
    try {
      parser.write(piece);
    } catch (error) {
      throw damaged(describeError(error));
    }
  };
  const decoder = new TextDecoder();
  for await (const chunk of entry.chunks()) {
    const piece = decoder.decode(chunk, { stream: true });
    if ((sinceTag += piece.length) > longestValue || text.length > longestValue) throw tooLong(name, part);
    yield write(piece);
  }
  yield write(null);
}

function cellText(text: string): string {
  return decodeExcelEscapes(text).replaceAll('\r\n', '\n');
}

function columnOf(reference: string): number {
  const letters = /^[A-Z]*/.exec(reference)?.[0] ?? '';
  return letters.split('').reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}
