import { constants } from 'node:fs';
import { access, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { explainDiskError } from './disk.ts';
import { acquireFileLock } from './file-lock.ts';
import type { Workshop } from './workshop.ts';

/**
 * Runs `work` while no other process that shares the cache works on `name`.
 * `work` should first look whether the process it waited for has already done the job.
 */
export async function withLock<T>(name: string, workshop: Workshop, work: () => Promise<T>): Promise<T> {
  const directory = join(workshop.cacheDirectory, 'locks');
  try {
    await mkdir(directory, { recursive: true });
    await access(directory, constants.W_OK);
    using _lock = await acquireFileLock(join(directory, encodeURIComponent(name)), {
      signal: workshop.signal,
      onWait: () => workshop.notify(`Waiting for another OpenMic process that is preparing ${name}.`),
    });
    return await work();
  } catch (error) {
    workshop.signal?.throwIfAborted();
    throw explainDiskError(error, workshop.cacheDirectory);
  }
}
