import { createHash } from 'node:crypto';
import { constants, createReadStream } from 'node:fs';
import { access, lstat, mkdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { writeWhole } from '@openmic/artifacts';
import { badInput, describeError, OpenMicError } from '@openmic/errors';

/** Holds the hashes of what OpenMic wrote under each name. A file that was edited since is the user's. */
const ledgerName = '.openmic.json';

type Ledger = Record<string, string[] | undefined>;
type Content = string | AsyncIterable<Uint8Array>;

/** An `--out` folder. It never overwrites a file that OpenMic did not write. */
export class OutFolder {
  readonly path: string;

  constructor(path: string) {
    if (path === '') throw badInput('--out is empty.');
    this.path = resolve(path);
  }

  /** Fails before any work is done if the folder cannot take these files. */
  async reserve(names: string[]): Promise<void> {
    try {
      await mkdir(this.path, { recursive: true });
      await access(this.path, constants.W_OK);
    } catch (error) {
      throw badInput(
        `Cannot write to the folder ${this.path}: ${describeError(error)}`,
        'Choose another with --out.',
      );
    }
    for (const name of names) await this.#assertOurs(name);
  }

  /** Gives the file's path. */
  async write(name: string, content: Content): Promise<string> {
    const path = join(this.path, name);
    const hash = createHash('sha256');
    async function* hashed(): AsyncIterable<Uint8Array> {
      for await (const chunk of typeof content === 'string' ? [Buffer.from(content)] : content) {
        hash.update(chunk);
        yield chunk;
      }
    }
    await writeWhole(path, hashed(), {
      // Both hashes are recorded before the rename, so the file is known as ours on either side of a crash.
      beforeRename: async () => {
        const current = await this.#assertOurs(name);
        const ledger = {
          ...(await this.#readLedger()),
          [name]: [hash.digest('hex'), ...(current ? [current] : [])],
        };
        await writeWhole(join(this.path, ledgerName), JSON.stringify(ledger));
      },
    });
    return path;
  }

  /** Gives the hash of the file that is there, if one is. */
  async #assertOurs(name: string): Promise<string | undefined> {
    const path = join(this.path, name);
    const found = await lstat(path).catch(() => undefined);
    if (!found) return undefined;
    const hash = found.isFile() ? await hashOf(path) : '';
    const known = (await this.#readLedger())[name];
    if (known?.includes(hash)) return hash;
    throw new ForeignFile(
      `${path} ${known ? 'was changed after OpenMic wrote it' : 'was not written by OpenMic'}, so it will not be overwritten.`,
    );
  }

  async #readLedger(): Promise<Ledger> {
    // With a damaged ledger nothing counts as ours, which errs on the safe side.
    return readFile(join(this.path, ledgerName), 'utf8')
      .then((text) =>
        Object.fromEntries(
          Object.entries(JSON.parse(text) as Ledger).filter(([, hashes]) => Array.isArray(hashes)),
        ),
      )
      .catch(() => ({}));
  }
}

export class ForeignFile extends OpenMicError {
  constructor(message: string) {
    super('bad-input', message, { hint: 'Move it, or choose another folder with --out.' });
  }
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}
