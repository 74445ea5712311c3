import { badInput, OpenMicError } from '@openmic/errors';

const causes: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is not a folder',
  EEXIST: 'a part of its path is not a folder',
  ELOOP: 'its links form a loop',
  ENAMETOOLONG: 'its name is too long',
};

/** Turns the file system's refusal into an error with a way out. Any other error is returned as it is. */
export function explainFileError(error: unknown, action: 'read' | 'write', path: string): unknown {
  const code = error instanceof Error && 'syscall' in error && 'code' in error ? String(error.code) : '';
  if (code === 'ENOSPC' || code === 'EDQUOT') {
    return new OpenMicError('disk-full', `Cannot ${action} ${path}: the disk is full.`, {
      hint: 'Free some space.',
    });
  }
  const cause = causes[code];
  return cause
    ? badInput(`Cannot ${action} ${path}: ${cause}.`, 'Check the path and its permissions.')
    : error;
}
