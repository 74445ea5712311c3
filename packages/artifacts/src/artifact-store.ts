import type { Readable } from 'node:stream';

/** Rendered files and cached speech. Keys are made of safe names joined by `/`, never of users' text. */
export interface ArtifactStore {
  /** The key shows the whole content or nothing, even after a crash. */
  put(key: string, content: Readable | Uint8Array): Promise<void>;
  /** Gives nothing for an unknown key. */
  open(key: string): Promise<Readable | undefined>;
  /** Removes every key under `prefix/`. */
  removeUnder(prefix: string): Promise<void>;
}

/** Everything that a show stores is under this prefix. */
export function showPrefix(showId: string): string {
  return `shows/${showId}`;
}

export function assertSafeKey(key: string): void {
  if (!key.split('/').every((name) => /^\w[\w.-]*$/.test(name))) {
    throw new Error(`${JSON.stringify(key)} is not a valid artifact key.`);
  }
}
