import { chmod, lstat, mkdir, mkdtemp, readlink, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { runProgram } from '@openmic/toolbox';

const nobody = { uid: 65_534, gid: 65_534 };

export interface UnprivilegedFolder extends AsyncDisposable {
  path: string;
  /** Who owns it, when that is not this process's user. */
  user: typeof nobody | undefined;
}

/**
 * A folder for a program that refuses to run as root. For any other user it is `path` itself. Root's folders are
 * often closed to others, so for root it moves to the temporary folder until it is disposed. A link stays in its
 * place, by which the next run finds it if this one is killed.
 */
export async function unprivilegedFolder(
  path: string,
  fill: (path: string) => Promise<void>,
): Promise<UnprivilegedFolder> {
  const asRoot = process.getuid?.() === 0;
  if (asRoot) await bringBack(path);
  await mkdir(path, { recursive: true });
  await fill(path);
  if (!asRoot) return { path, user: undefined, [Symbol.asyncDispose]: async () => undefined };

  const outside = await mkdtemp(join(tmpdir(), 'openmic-server-'));
  const moved = join(outside, 'home');
  await runProgram('mv', [path, moved]);
  await symlink(moved, path);
  await runProgram('chown', ['-hR', `${nobody.uid}:${nobody.gid}`, moved]);
  await chmod(outside, 0o711);
  return { path: moved, user: nobody, [Symbol.asyncDispose]: () => bringBack(path) };
}

async function bringBack(path: string): Promise<void> {
  const moved = await readlink(path).catch(() => undefined);
  if (moved === undefined) return;
  await rm(path);
  // The temporary folder may have been emptied since, and the name taken by someone else.
  const outside = await lstat(dirname(moved)).catch(() => undefined);
  if (outside?.uid !== 0 || !/openmic-server-\w+$/.test(dirname(moved))) return;
  if (await lstat(moved).catch(() => undefined)) await runProgram('mv', [moved, path]);
  await rm(dirname(moved), { recursive: true });
}
