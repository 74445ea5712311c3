import { cp, realpath } from 'node:fs/promises';
import { basename, dirname, join, normalize } from 'node:path';
import { runProgram } from '@openmic/toolbox';

/** Copies a program to `PREFIX/bin` with the libraries that came with it, where any user can run it. */
export async function copyProgram(program: string, prefix: string): Promise<string> {
  const real = await realpath(program);
  const copy = join(prefix, 'bin', basename(program));
  await cp(real, copy);
  const linked = await runProgram('ldd', [real], {}).catch(() => '');
  for (const library of linked.match(/(?<==> ).+(?= \()/g) ?? []) {
    if (library.startsWith(`${dirname(real)}/../`))
      await cp(await realpath(normalize(library)), join(prefix, 'lib', basename(library)));
  }
  return copy;
}
