import { badInput } from '@openmic/errors';
import { extensionOf, type InputFile } from './files/input-file.ts';
import type { Walked } from './files/walk.ts';
import { readJsonValues } from './json/json-values.ts';
import { readJson } from './json/read-json.ts';
import type { ReadOptions } from './options.ts';
import { peek } from './peek.ts';
import type { Found, Skipped } from './record.ts';
import { splitRows } from './tables/delimited.ts';
import { findDialect } from './tables/find-dialect.ts';
import { readParquet } from './tables/parquet.ts';
import { readTable } from './tables/read-table.ts';
import { readWorkbook } from './tables/read-workbook.ts';
import { decodeFile } from './text/decode.ts';
import { readPlainText } from './text/plain-text.ts';
import { withSetups } from './text/setups.ts';

const headLength = 1 << 16;

export function readFile(walked: Exclude<Walked, Skipped>, options: ReadOptions): AsyncIterable<Found> {
  const found = readFormat(walked, options);
  return options.column === undefined ? withSetups(found) : found;
}

function readFormat(walked: Exclude<Walked, Skipped>, options: ReadOptions): AsyncIterable<Found> {
  const { file } = walked;
  if (walked.kind === 'workbook') return readWorkbook(walked.zip, file.name, options.column);
  if (walked.kind === 'parquet') return readJson(readParquet(file, options.signal), file.name, options);
  return readText(file, options);
}

async function* readText(file: InputFile, { column, encoding, split }: ReadOptions): AsyncIterable<Found> {
  const { name } = file;
  await using text = await peek(decodeFile(file, encoding), headLength, ({ length }) => length);
  const head = text.head.join('');
  const extension = extensionOf(name.replace(/\.gz$/i, ''));
  refuseImpostor(head, name, extension);
  if (isJson(head, extension))
    return yield* readJson(readJsonValues(text.all, name), name, { column, split });

  const dialect = findDialect(head, extension, column);
  if (dialect) {
    return yield* readTable(splitRows(text.all, dialect, name), {
      where: name,
      column,
      separator: dialect.separator,
    });
  }
  if (column !== undefined && column !== '1' && !file.member) {
    throw badInput(
      `${name} is plain text, and has no column ${JSON.stringify(column)}.`,
      'Leave out --column.',
    );
  }
  yield* readPlainText(text.all, file, { neverCrosstalk: column === '1', split });
}

function isJson(head: string, extension: string): boolean {
  const start = head.slice(0, 2000).replace(/^(?:\s*(?:```|\/\/).*\n)*/, '');
  return (
    ['json', 'jsonl', 'ndjson'].includes(extension) ||
    /^\s*(?:\[\s*)*(?:\{\s*"[^"\n]*"\s*:|\[\s*")/.test(start)
  );
}

/** What a failed download or clone leaves under the name of a data file. */
function refuseImpostor(head: string, name: string, extension: string): void {
  if (/^\s*<(?:!doctype|html|\?xml)/i.test(head)) {
    throw badInput(
      `${name} is a web page or XML, which cannot be imported.`,
      'Download the raw file, or save the jokes as text or CSV.',
    );
  }
  if (head.startsWith('version https://git-lfs')) {
    throw badInput(`${name} is a Git LFS pointer, not the data.`, 'Run `git lfs pull` in its repository.');
  }
  if (['zip', 'xlsx', 'parquet'].includes(extension) && head.trim() !== '' && !head.includes('\n')) {
    throw badInput(`${name} is not a ${extension} file.`, 'Download or save it again.');
  }
}
