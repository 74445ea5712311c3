// Imports only Node itself: the launcher uses this file before any package is installed.
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const sqliteBusy = 5;
const pollMs = 100;

/**
 * Waits for the lock, held until disposed. It is SQLite's lock on an empty file, which the kernel drops when its
 * holder dies, so it is never stale and a paused holder never loses it.
 */
export async function acquireFileLock(
  path: string,
  options: { onWait: () => void; signal?: AbortSignal | undefined },
): Promise<Disposable> {
  await mkdir(dirname(path), { recursive: true });
  const { DatabaseSync } = await import('node:sqlite');
  const database = new DatabaseSync(path);
  try {
    for (let attempt = 0; ; attempt++) {
      options.signal?.throwIfAborted();
      try {
        database.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
        return database;
      } catch (error) {
        if (!(error instanceof Error && 'errcode' in error && error.errcode === sqliteBusy)) throw error;
      }
      if (attempt === 0) options.onWait();
      await sleep(pollMs);
    }
  } catch (error) {
    database.close();
    throw error;
  }
}
