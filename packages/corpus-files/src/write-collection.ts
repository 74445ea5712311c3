import { createReadStream, createWriteStream } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { writeWhole } from '@openmic/artifacts';
import { badInput } from '@openmic/errors';
import { explainFileError } from './files/file-error.ts';
import { guardCell, ownFields, ownFormat } from './own-format.ts';
import type { Joke } from './record.ts';

export const exportFormats = ['jsonl', 'json', 'csv'] as const;
export type ExportFormat = (typeof exportFormats)[number];

type OwnRecord = Joke & { format: string };

interface Layout {
  opening: string;
  record: (record: OwnRecord, index: number) => string;
  closing: string;
}

const toJson = (record: OwnRecord): string => JSON.stringify(record, [...ownFields]);

const layouts: Record<ExportFormat, Layout> = {
  jsonl: { opening: '', record: (record) => `${toJson(record)}\n`, closing: '' },
  json: {
    opening: '[',
    record: (record, index) => `${index > 0 ? ',' : ''}\n${toJson(record)}`,
    closing: '\n]\n',
  },
  csv: {
    // Without the mark, Excel reads UTF-8 in the system's code page.
    opening: `\uFEFF${ownFields.join(',')}\r\n`,
    record: (record) => `${ownFields.map((field) => toCell(record[field])).join(',')}\r\n`,
    closing: '',
  },
};

/** With no `format`, the extension decides. A file appears whole or not at all, and replaces only an export. */
export async function writeCollection(
  path: string,
  jokes: AsyncIterable<Joke> | Iterable<Joke>,
  {
    format = formatOf(path),
    force = false,
  }: { format?: ExportFormat | undefined; force?: boolean | undefined } = {},
): Promise<{ count: number; format: ExportFormat }> {
  const { opening, record, closing } = layouts[format];
  let count = 0;
  async function* pieces(): AsyncIterable<string> {
    yield opening;
    for await (const joke of jokes) yield record({ ...joke, format: ownFormat }, count++);
    yield closing;
  }
  try {
    if (!force && !(await isReplaceable(path))) {
      throw badInput(
        `${path} already exists, and is not an export of OpenMic's.`,
        'Export to another name, or replace the file with --force.',
      );
    }
    await writeThrough(path, pieces());
  } catch (error) {
    throw explainFileError(error, 'write', path);
  }
  return { count, format };
}

function formatOf(path: string): ExportFormat {
  const extension = extname(path).slice(1).toLowerCase();
  if (['xlsx', 'xls', 'tsv', 'zip', 'gz', 'parquet'].includes(extension)) {
    throw badInput(`Cannot export to a .${extension} file.`, 'Use .jsonl, .json, or .csv for a spreadsheet.');
  }
  return exportFormats.find((format) => format === extension) ?? 'jsonl';
}

function toCell(value: string | number | undefined): string {
  return typeof value === 'string' ? `"${guardCell(value).replaceAll('"', '""')}"` : String(value ?? '');
}

async function isReplaceable(path: string): Promise<boolean> {
  const existing = await stat(path).catch(() => undefined);
  if (!existing?.isFile() || existing.size === 0) return true;
  const head = await text(createReadStream(path, { end: 1 << 16 }));
  if (head.startsWith(ownFields.join(',')) || head === layouts.json.opening + layouts.json.closing)
    return true;
  const line = head.split('\n', 2)[Number(head.startsWith('['))]?.replace(/,$/, '') ?? '';
  try {
    // What `corpus convert` writes has the same `format`, but more fields.
    const record = JSON.parse(line);
    return record.format === ownFormat && toJson(record) === line;
  } catch {
    return false;
  }
}

/** Replaces the file that the path leads to, so that a link stays a link. */
async function writeThrough(path: string, pieces: AsyncIterable<string>): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A pipe or a device cannot be replaced, and a folder fails here by name.
  if (existing && !existing.isFile()) return pipeline(pieces, createWriteStream(path));
  await writeWhole(existing ? await realpath(path) : path, pieces);
}
