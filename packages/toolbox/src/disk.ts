import { mkdir, stat, statfs } from 'node:fs/promises';
import { OpenMicError } from '@openmic/errors';

const spaceHint = 'Free some space, or set OPENMIC_CACHE to a folder on another disk.';

export function formatBytes(bytes: number): string {
  if (bytes >= 999.5e6) return `${(bytes / 1e9).toFixed(1)} GB`;
  if (bytes >= 999.5e3) return `${Math.round(bytes / 1e6)} MB`;
  return `${Math.ceil(bytes / 1e3)} kB`;
}

/** The size of a regular file, or undefined when there is none at this path. */
export async function sizeOfFile(path: string): Promise<number | undefined> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isFile() ? stats.size : undefined;
}

/** Creates the folder, and fails before a long download rather than near its end. */
export async function assertFreeSpace(directory: string, bytes: number, purpose: string): Promise<void> {
  await mkdir(directory, { recursive: true });
  const { bavail, bsize, blocks } = await statfs(directory);
  // Some network and FUSE file systems report no size at all.
  if (blocks === 0 || bavail * bsize >= bytes) return;
  throw new OpenMicError(
    'disk-full',
    `${purpose} needs ${formatBytes(bytes)} of disk space, but ${directory} has ${formatBytes(bavail * bsize)} free.`,
    { hint: spaceHint },
  );
}

/** Turns a full or read-only disk into an error with a way out. Any other error is returned as it is. */
export function explainDiskError(error: unknown, directory: string): unknown {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  if (code === 'ENOSPC' || code === 'EDQUOT') {
    return new OpenMicError('disk-full', `The disk that holds ${directory} is full.`, {
      hint: spaceHint,
      cause: error,
    });
  }
  if (code === 'EACCES' || code === 'EPERM' || code === 'EROFS' || code === 'ENOTDIR') {
    return new OpenMicError('cache-unwritable', `Cannot write to ${directory} (${code}).`, {
      hint: 'Set OPENMIC_CACHE to a folder that you can write to.',
      cause: error,
    });
  }
  return error;
}
