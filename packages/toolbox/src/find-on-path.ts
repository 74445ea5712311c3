import { constants } from 'node:fs';
import { access } from 'node:fs/promises';
import { delimiter, isAbsolute, join } from 'node:path';
import { sizeOfFile } from './disk.ts';

/** Every program of this name on `PATH`, in order. Relative entries are skipped: they depend on where the user is. */
export async function findOnPath(name: string): Promise<string[]> {
  const found: string[] = [];
  for (const directory of new Set((process.env.PATH ?? '').split(delimiter).filter(isAbsolute))) {
    const path = join(directory, name);
    const executable = await access(path, constants.X_OK).then(
      () => true,
      () => false,
    );
    if (executable && (await sizeOfFile(path)) !== undefined) found.push(path);
  }
  return found;
}
