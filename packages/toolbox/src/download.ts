import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { OpenMicError } from '@openmic/errors';
import { sizeOfFile } from './disk.ts';
import { get, HttpStatusError, type Request, withRetries } from './http.ts';

export interface Download extends Request {
  path: string;
  size?: number | undefined;
  /** `git` is the SHA-1 of the file as a Git blob. */
  checksum?: { kind: 'sha256' | 'git'; hex: string } | undefined;
  /** Bytes on disk so far. */
  onProgress?: (bytes: number) => void;
}

/**
 * The file appears at `path` only when it is whole and checked. Until then it is `path.part`, from which an
 * interrupted download goes on. The caller holds a lock.
 */
export async function download(file: Download): Promise<void> {
  if (await isIntact(file.path, file)) return file.onProgress?.((await sizeOfFile(file.path)) ?? 0);
  await mkdir(dirname(file.path), { recursive: true });
  const part = `${file.path}.part`;
  // A mismatch earns one more try from the start: the kept part may belong to an older version of the file.
  for (let round = 0; round < 2; round++) {
    await fetchRest(file, part);
    if (await isIntact(part, file)) return rename(part, file.path);
    await rm(part, { force: true });
  }
  throw new OpenMicError(
    'download-corrupt',
    `${basename(file.path)} from ${new URL(file.url).origin} does not match its published size and checksum.`,
    { hint: file.hint },
  );
}

async function fetchRest(file: Download, part: string): Promise<void> {
  await using handle = await open(part, 'a');
  let bytes = (await handle.stat()).size;
  const attempt = async (): Promise<void> => {
    file.onProgress?.(bytes);
    if (file.size !== undefined && bytes >= file.size) return;
    const headers = { 'accept-encoding': 'identity', ...(bytes > 0 ? { range: `bytes=${bytes}-` } : {}) };
    await get(file, headers, async (response, chunks) => {
      if (!response.headers.get('content-range')?.startsWith(`bytes ${bytes}-`)) {
        await handle.truncate(0);
        bytes = 0;
      }
      for await (const chunk of chunks) {
        await handle.appendFile(chunk);
        bytes += chunk.length;
        if (bytes > (file.size ?? Infinity)) return;
        file.onProgress?.(bytes);
      }
    });
    if (bytes < (file.size ?? 0)) {
      const message = `${new URL(file.url).origin} sent only part of ${basename(file.path)}.`;
      throw new OpenMicError('download-failed', message, { hint: file.hint, retryable: true });
    }
  };
  await withRetries(file, attempt, () => bytes).catch((error: unknown) => {
    // 416: nothing follows what is already here. The checksum decides whether that is the whole file.
    if (!(error instanceof HttpStatusError && error.status === 416)) throw error;
  });
  await handle.sync();
}

async function isIntact(path: string, { size, checksum, signal }: Download): Promise<boolean> {
  const actual = await sizeOfFile(path);
  if (actual === undefined || actual !== (size ?? actual)) return false;
  if (checksum === undefined) return true;
  const hash = checksum.kind === 'git' ? createHash('sha1').update(`blob ${actual}\0`) : createHash('sha256');
  for await (const chunk of createReadStream(path, { signal, highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest('hex') === checksum.hex;
}
