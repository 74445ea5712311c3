import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { findOnPath, runProgram, withLock, type Workshop } from '@openmic/toolbox';
import { ensureCondaProgram } from './conda-program.ts';

/** The Go module's version. Its `cmd/jaeger` is Jaeger 2.12. */
const version = 'v1.75.0';
const command = 'github.com/jaegertracing/jaeger/cmd/jaeger';
const hint = 'Try again, or put jaeger 2 on PATH.';

/** The path of `jaeger`: the one on `PATH`, or else one that Go builds into the cache. */
export async function installJaeger(workshop: Workshop): Promise<string> {
  const folder = resolve(workshop.cacheDirectory, 'tools', `jaeger-${version}`);
  const program = join(folder, 'jaeger');
  const [installed] = await findOnPath('jaeger');
  if (installed !== undefined) return installed;
  if (existsSync(program)) return program;

  const go = await ensureCondaProgram(
    { program: 'go', package: 'go-nocgo', version: '1.26.3', downloadBytes: 60e6 },
    workshop,
  );
  await withLock('jaeger', workshop, async () => {
    if (existsSync(program)) return;
    workshop.notify(`Building Jaeger ${version} with Go (up to ten minutes).`);
    const unfinished = `${folder}.partial`;
    await rm(unfinished, { recursive: true, force: true });
    await mkdir(unfinished, { recursive: true });
    // `go install` refuses a module that has a `replace` line, so it is built as a tool of an empty one.
    for (const step of [
      ['mod', 'init', 'build'],
      ['get', '-tool', `${command}@${version}`],
      ['build', '-o', 'jaeger', command],
    ])
      await runProgram(go, ['-C', unfinished, ...step], { signal: workshop.signal, hint });
    await rm(folder, { recursive: true, force: true });
    await rename(unfinished, folder);
  });
  return program;
}
