import { createWriteStream } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { badInput } from '@openmic/errors';
import { formatBytes } from '@openmic/toolbox';

/** A file on disk or in an archive. It can be read until the walk moves on. */
export interface InputFile {
  /** As messages show it. */
  name: string;
  /** False when the user named this very file. */
  member: boolean;
  /** How many `.txt` files its folder or archive holds in all. */
  textFiles?: number;
  /** Absent inside an archive. */
  path?: string;
  /** Starts again at each call. */
  chunks: () => AsyncIterable<Buffer>;
  /** Shared by an archive and everything inside it. */
  allowance: Allowance;
}

export class Allowance {
  readonly #limit: number;
  #spent = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  spend(bytes: number, name: string): void {
    this.#spent += bytes;
    if (this.#spent <= this.#limit) return;
    throw badInput(
      `${name} unpacks past the limit of ${formatBytes(this.#limit)}.`,
      'If you trust it, unpack it yourself or save it as CSV, and import the result.',
    );
  }
}

/** For formats that are read from the end. A member of an archive is copied to a temporary file. */
export async function onDisk(file: InputFile): Promise<{ path: string } & AsyncDisposable> {
  if (file.path !== undefined) return { path: file.path, [Symbol.asyncDispose]: async () => undefined };
  await using stack = new AsyncDisposableStack();
  const path = join(stack.use(await mkdtempDisposable(join(tmpdir(), 'openmic-unpack-'))).path, 'member');
  await pipeline(file.chunks(), createWriteStream(path));
  const kept = stack.move();
  return { path, [Symbol.asyncDispose]: () => kept.disposeAsync() };
}

/** Lower case, without the dot. */
export function extensionOf(name: string): string {
  return /\.([^./]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
}
