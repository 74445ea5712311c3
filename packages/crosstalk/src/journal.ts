import { appendFileSync, closeSync, fdatasyncSync, mkdirSync, openSync } from 'node:fs';
import { appendFile, readFile, truncate } from 'node:fs/promises';
import { dirname } from 'node:path';
import { explainFileError } from '@openmic/corpus-files';
import { badInput } from '@openmic/errors';

const opening = '{"routine":"';

/** A JSON Lines file with a line for each finished routine. A crash loses at most the line that was being written. */
export class Journal implements Disposable {
  readonly #path: string;
  #descriptor: number | undefined;
  readonly finished: Set<string>;

  private constructor(path: string, finished: Set<string>) {
    this.#path = path;
    this.finished = finished;
  }

  /** Drops a half-written last line. A file that something else wrote is refused and left as it is. */
  static async open(path: string): Promise<Journal> {
    const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return Buffer.alloc(0);
      throw explainFileError(error, 'write', path);
    });
    const lines = bytes.toString().split('\n');
    const last = lines.at(-1) ?? '';
    // After a power cut, the end of a file can be zeros.
    const written = last.replaceAll('\0', '');
    const torn = routineOf(last) === undefined && opening.startsWith(written.slice(0, opening.length));
    const finished = new Set<string>();
    for (const [index, line] of (torn ? lines.slice(0, -1) : lines).entries()) {
      const routine = routineOf(line);
      if (routine !== undefined) finished.add(routine);
      else if (line.trim() !== '') {
        throw badInput(
          `${path}, line ${index + 1}, was not written by corpus convert.`,
          'Choose another file with --out, or remove that line.',
        );
      }
    }
    if (last !== '') await (torn ? truncate(path, bytes.lastIndexOf('\n') + 1) : appendFile(path, '\n'));
    return new Journal(path, finished);
  }

  /** Creates the file, so that an unwritable one is found before any tokens are spent. */
  prepare(): number {
    return this.#writing(() => {
      if (this.#descriptor === undefined) mkdirSync(dirname(this.#path), { recursive: true });
      return (this.#descriptor ??= openSync(this.#path, 'a'));
    });
  }

  /** Synchronous, so that the lines of concurrent routines cannot mix. */
  add(routine: string, fields: object): void {
    const descriptor = this.prepare();
    this.#writing(() => {
      appendFileSync(descriptor, `${JSON.stringify({ routine, ...fields })}\n`);
      fdatasyncSync(descriptor);
    });
    this.finished.add(routine);
  }

  [Symbol.dispose](): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
  }

  #writing<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw explainFileError(error, 'write', this.#path);
    }
  }
}

function routineOf(line: string): string | undefined {
  try {
    const { routine } = JSON.parse(line);
    return typeof routine === 'string' ? routine : undefined;
  } catch {
    return undefined;
  }
}
