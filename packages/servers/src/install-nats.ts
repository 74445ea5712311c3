import { access, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { findOnPath, runProgram, withLock, type Workshop } from '@openmic/toolbox';
import { ensureCondaProgram } from './conda-program.ts';

const version = 'v2.15.3';
const hint = 'Try again, or put nats-server 2.9.10 or later on PATH.';

/** The path of `nats-server`: the one on `PATH`, or else one that Go builds into the cache. */
export async function installNats(workshop: Workshop): Promise<string> {
  const folder = resolve(workshop.cacheDirectory, 'tools', `nats-server-${version}`);
  const program = join(folder, 'nats-server');
  const isBuilt = (): Promise<boolean> =>
    access(program).then(
      () => true,
      () => false,
    );
  const [installed] = await findOnPath('nats-server');
  if (installed !== undefined) return installed;
  if (await isBuilt()) return program;

  const go = await ensureCondaProgram(
    { program: 'go', package: 'go-nocgo', version: '1.26.3', downloadBytes: 60e6 },
    workshop,
  );
  await withLock('nats-server', workshop, async () => {
    if (await isBuilt()) return;
    workshop.notify(`Building nats-server ${version} with Go (a minute or two).`);
    const unfinished = `${folder}.partial`;
    await runProgram(go, ['install', `github.com/nats-io/nats-server/v2@${version}`], {
      env: { GOBIN: unfinished, CGO_ENABLED: '0' },
      signal: workshop.signal,
      hint,
    });
    await rm(folder, { recursive: true, force: true });
    await rename(unfinished, folder);
  });
  return program;
}
