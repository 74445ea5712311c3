import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ensureEnvironment, runProgram, withLock, type Workshop } from '@openmic/toolbox';

export const pythonFolder = join(import.meta.dirname, '../../python');

const hint = 'Try again with micromamba, mamba or conda on PATH, and PyPI in reach.';

/** Gives a Python that has the pinned AutoGen. */
export async function ensureAutogen(workshop: Workshop): Promise<string> {
  const packages = ['python=3.12', 'pip'];
  const prefix = await ensureEnvironment(
    { name: 'autogen', title: 'Python for AutoGen', packages, downloadBytes: 50e6, diskBytes: 700e6, hint },
    workshop,
  );
  const python = join(prefix, 'bin', 'python');
  const requirements = join(pythonFolder, 'requirements.txt');
  const receipt = join(prefix, 'requirements.txt');
  await withLock('autogen', workshop, async () => {
    const wanted = await readFile(requirements, 'utf8');
    if ((await readFile(receipt, 'utf8').catch(() => '')) === wanted) return;
    workshop.notify('Installing AutoGen from PyPI.');
    const args = ['-m', 'pip', 'install', '--no-deps', '--only-binary=:all:', '-r', requirements];
    await runProgram(python, args, { signal: workshop.signal, hint });
    await writeFile(receipt, wanted);
  });
  return python;
}
