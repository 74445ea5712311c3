import { join } from 'node:path';
import { ensureEnvironment } from './conda-environment.ts';
import { findOnPath } from './find-on-path.ts';
import { runProgram } from './run-program.ts';
import type { Workshop } from './workshop.ts';

export interface PinnedProgram {
  /** Of both the program and its conda-forge package. */
  name: string;
  version: string;
  downloadBytes: number;
}

const unpackedRatio = 10;

/** The first copy on `PATH` whose `--version` gives exactly this version, or else one installed into the cache. */
export async function ensurePinnedProgram(program: PinnedProgram, workshop: Workshop): Promise<string> {
  const { name, version, downloadBytes } = program;
  for (const path of await findOnPath(name)) {
    const output = await runProgram(path, ['--version'], { signal: workshop.signal }).catch(() => '');
    workshop.signal?.throwIfAborted();
    if (/\d+(?:\.\d+)+/.exec(output)?.[0] === version) return path;
  }
  const environment = {
    name: `${name}-${version}`,
    title: `${name} ${version}`,
    packages: [`${name}==${version}`],
    downloadBytes,
    diskBytes: downloadBytes * unpackedRatio,
    hint: `Try again, or put ${name} ${version} on PATH.`,
  };
  return join(await ensureEnvironment(environment, workshop), 'bin', name);
}
