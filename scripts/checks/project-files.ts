import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Every file that Git tracks or would add, relative to the root. */
export async function projectFiles(root: string): Promise<string[]> {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const { stdout } = await promisify(execFile)('git', args, { cwd: root, maxBuffer: Infinity });
  return stdout.split('\0').filter((path) => statSync(join(root, path), { throwIfNoEntry: false })?.isFile());
}
