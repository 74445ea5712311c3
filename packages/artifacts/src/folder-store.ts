import type { Stats } from 'node:fs';
import { open, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { type ArtifactStore, assertSafeKey } from './artifact-store.ts';
import { writeWhole } from './write-whole.ts';

export class FolderStore implements ArtifactStore {
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  async put(key: string, content: Readable | Uint8Array): Promise<void> {
    await writeWhole(this.#pathOf(key), content);
  }

  async open(key: string): Promise<Readable | undefined> {
    const path = this.#pathOf(key);
    if (!(await statOf(path))?.isFile()) return undefined;
    return (await open(path).catch(ignoreAbsence))?.createReadStream();
  }

  async removeUnder(prefix: string): Promise<void> {
    const path = this.#pathOf(prefix);
    if ((await statOf(path))?.isDirectory()) await rm(path, { recursive: true, force: true });
  }

  #pathOf(key: string): string {
    assertSafeKey(key);
    return join(this.#root, key);
  }
}

function statOf(path: string): Promise<Stats | undefined> {
  return stat(path).catch(ignoreAbsence);
}

function ignoreAbsence(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
  return undefined;
}
