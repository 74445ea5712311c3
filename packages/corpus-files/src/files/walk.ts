import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { badInput, OpenMicError } from '@openmic/errors';
import { deepestArchive, defaultUnpackLimit } from '../limits.ts';
import type { ReadOptions } from '../options.ts';
import { peek } from '../peek.ts';
import { type Skipped, skippedFile } from '../record.ts';
import { explainFileError } from './file-error.ts';
import { Allowance, extensionOf, type InputFile } from './input-file.ts';
import { byName, type DiskFile, listInput } from './list-input.ts';
import { reasonToPass } from './side-files.ts';
import { damaged, openZip, type Zip } from './zip.ts';

export type Walked =
  | { kind: 'text' | 'parquet'; file: InputFile }
  | { kind: 'workbook'; file: InputFile; zip: Zip }
  | Skipped;

export interface WalkOptions extends Omit<ReadOptions, 'column' | 'source'> {
  /** Members to read although their names mark them as side files. */
  alsoRead?: RegExp;
}

/** Every file of the input in name order, with archives opened. What a file is goes by its bytes, not its name. */
export async function* walk(input: string, options: WalkOptions): AsyncIterable<Walked> {
  const { signal, onProgress, unpackLimit = defaultUnpackLimit } = options;
  const listed = (await listInput(input, options)).map((item) =>
    'kind' in item || item.inner === undefined ? item : (passOver(item.name, item.inner, options) ?? item),
  );
  const total = listed.reduce((sum, item) => sum + ('kind' in item ? 0 : item.size), 0);
  const textFiles = countTextFiles(listed.filter((item) => 'path' in item));
  let finished = 0;
  let done = 0;
  for (const item of listed) {
    if ('kind' in item) {
      yield item;
      continue;
    }
    const report = (share: number): void => {
      signal?.throwIfAborted();
      done = Math.max(done, Math.min(finished + Math.floor(share * item.size), total - 1));
      onProgress?.({ done, total });
    };
    const file = {
      name: item.name,
      path: item.path,
      member: item.inner !== undefined,
      textFiles,
      chunks: () => counted(readDisk(item), (bytes) => report(bytes / item.size)),
      allowance: new Allowance(unpackLimit),
    };
    yield* open(file, 0, report, options);
    finished += item.size;
  }
  onProgress?.({ done: total, total });
}

async function* open(
  file: InputFile,
  depth: number,
  report: (share: number) => void,
  options: WalkOptions,
): AsyncIterable<Walked> {
  const signature = await signatureOf(file);
  const gzipped = signature.startsWith('1f8b');
  if (!gzipped && !/^504b0[35]/.test(signature))
    return yield { kind: signature === '50415231' ? 'parquet' : 'text', file };
  if (depth === deepestArchive) {
    throw badInput(
      `${file.name} is packed more than ${deepestArchive} archives deep.`,
      'Unpack it yourself.',
    );
  }
  if (gzipped) return yield* open(gunzipped(file), depth + 1, report, options);

  await using zip = await openZip(file);
  const total = zip.entries.reduce((sum, { size }) => sum + size, 1);
  let unpacked = 0;
  for (const entry of zip.entries) {
    const { chunks } = entry;
    let furthest = 0;
    entry.chunks = () =>
      counted(chunks(), (bytes) => {
        unpacked += Math.max(0, bytes - furthest);
        furthest = Math.max(furthest, bytes);
        report(unpacked / total);
      });
  }
  const has = (name: string): boolean => zip.entries.some((entry) => entry.name === name);
  if (has('xl/workbook.xml')) return yield { kind: 'workbook', file, zip };
  if (has('[Content_Types].xml') || has('mimetype')) {
    throw badInput(
      `${file.name} is an office document, but not an xlsx workbook.`,
      'Save it as xlsx, CSV or plain text.',
    );
  }
  const textFiles = countTextFiles(zip.entries);
  for (const { name: inner, link, chunks } of zip.entries.toSorted((a, b) => byName(a.name, b.name))) {
    const name = `${file.name}/${inner}`;
    const passed = link
      ? skippedFile(name, 'link', 'links in a zip are not followed')
      : passOver(name, inner, options);
    if (passed) yield passed;
    else
      yield* open(
        { name, member: true, textFiles, chunks, allowance: file.allowance },
        depth + 1,
        () => report(0),
        options,
      );
  }
}

function countTextFiles(files: readonly { name: string }[]): number {
  return files.filter(({ name }) => extensionOf(name) === 'txt' && !name.includes('__MACOSX/')).length;
}

function passOver(name: string, inner: string, { alsoRead }: WalkOptions): Skipped | undefined {
  const passed = alsoRead?.test(inner) ? undefined : reasonToPass(inner);
  return passed && skippedFile(name, passed.reason, passed.detail);
}

async function signatureOf(file: InputFile): Promise<string> {
  await using start = await peek(file.chunks(), 4, ({ length }) => length);
  return Buffer.concat(start.head).toString('hex', 0, 4);
}

async function* readDisk({ path, name }: DiskFile): AsyncIterable<Buffer> {
  try {
    yield* createReadStream(path);
  } catch (error) {
    throw explainFileError(error, 'read', name);
  }
}

async function* counted(
  chunks: AsyncIterable<Buffer>,
  onBytes: (soFar: number) => void,
): AsyncIterable<Buffer> {
  let bytes = 0;
  for await (const chunk of chunks) {
    onBytes((bytes += chunk.length));
    yield chunk;
  }
}

function gunzipped({ name, member, chunks, allowance }: InputFile): InputFile {
  let charged = 0;
  async function* unpack(): AsyncIterable<Buffer> {
    try {
      // An error reaches the reader through the stream that is returned.
      yield* counted(
        pipeline(chunks(), createGunzip({ chunkSize: 1 << 16 }), () => undefined),
        (bytes) => {
          allowance.spend(Math.max(0, bytes - charged), name);
          charged = Math.max(charged, bytes);
        },
      );
    } catch (error) {
      const fromZlib = !(error instanceof OpenMicError) && error instanceof Error && 'errno' in error;
      throw fromZlib ? damaged(name, error) : error;
    }
  }
  return { name, member, chunks: unpack, allowance };
}
