import { appendFile, mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { writeWhole } from '@openmic/artifacts';
import { badInput, describeError, OpenMicError } from '@openmic/errors';
import { acquireFileLock } from '@openmic/toolbox';

/** What a run has paid for, one file a result. A file is whole or absent, so a run can be killed at any moment. */
export class RunFolder {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  async read<T>(name: string): Promise<T | undefined> {
    const text = await this.#text(name);
    try {
      return text === undefined ? undefined : (JSON.parse(text) as T);
    } catch {
      throw badInput(`${join(this.path, name)} is damaged.`, 'Remove it, and it will be made again.');
    }
  }

  save(name: string, value: unknown): Promise<void> {
    return this.saveText(name, `${JSON.stringify(value, undefined, 2)}\n`);
  }

  saveText(name: string, text: string): Promise<void> {
    return writeWhole(join(this.path, name), text);
  }

  /** The saved result, or else a new one, which is saved before it is given. */
  async once<T>(name: string, make: () => Promise<T>): Promise<T> {
    const saved = await this.read<T>(name);
    if (saved !== undefined) return saved;
    const made = await make();
    await this.save(name, made);
    return made;
  }

  /** A record starts on a new line, so that one which a crash cut short spoils no other. */
  async append(name: string, record: object): Promise<void> {
    const path = join(this.path, name);
    await mkdir(dirname(path), { recursive: true });
    await appendFile(path, `\n${JSON.stringify(record)}`);
  }

  async records<T>(name: string): Promise<T[]> {
    return ((await this.#text(name)) ?? '').split('\n').flatMap((line) => {
      try {
        return [JSON.parse(line) as T];
      } catch {
        return [];
      }
    });
  }

  /** Saves the options, and refuses others from then on. */
  async pin(name: string, options: object, whose: string): Promise<void> {
    const now: Record<string, unknown> = JSON.parse(JSON.stringify(options));
    const before = await this.once(name, async () => now);
    const changes = Object.keys({ ...before, ...now })
      .filter((key) => !isDeepStrictEqual(before[key], now[key]))
      .map((key) => `${key} (${briefly(before[key])} then, ${briefly(now[key])} now)`);
    if (changes.length === 0) return;
    throw badInput(
      `${this.path} holds a run in which ${whose} had other options: ${changes.join('; ')}.`,
      'Give the same options to go on with it, or name a new folder with --out.',
    );
  }

  /** Keeps other processes from paying for the same part. They may do other parts meanwhile. */
  async hold(part: string): Promise<Disposable> {
    const onWait = (): never => {
      throw new OpenMicError('run-busy', `Another process is doing "${part}" in ${this.path}.`, {
        hint: 'Wait for it to end, or stop it.',
      });
    };
    return acquireFileLock(join(this.path, '.locks', part), { onWait });
  }

  async #text(name: string): Promise<string | undefined> {
    return readFile(join(this.path, name), 'utf8').catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return undefined;
      throw badInput(`Cannot use ${this.path}: ${describeError(error)}`, 'Name a folder with --out.');
    });
  }
}

function briefly(value: unknown): string {
  const text = JSON.stringify(value) ?? 'not set';
  return text.length > 120 ? `${text.slice(0, 120)}…` : text;
}
