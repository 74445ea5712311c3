import { open, rm } from 'node:fs/promises';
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
    try {
      return (await open(this.#pathOf(key))).createReadStream();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    }
  }

  async removeUnder(prefix: string): Promise<void> {
    await rm(this.#pathOf(prefix), { recursive: true, force: true });
  }

  #pathOf(key: string): string {
    assertSafeKey(key);
    return join(this.#root, key);
  }
}
