import { cp, realpath } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { runProgram } from '@openmic/toolbox';

/** Copies a program to `PREFIX/bin` with the libraries that came with it, where any user can run it. */
export async function copyProgram(program: string, prefix: string): Promise<string> {
  const real = await realpath(program);
  const copy = join(prefix, 'bin', basename(program));
  await cp(real, copy);
  const home = `${dirname(real)}/../`;
  const linked = await runProgram('ldd', [real]).catch(() => '');
  for (const library of linked.match(/(?<==> ).+(?= \()/g) ?? []) {
    if (library.startsWith(home)) await cp(await realpath(library), join(prefix, library.slice(home.length)));
  }
  return copy;
}
