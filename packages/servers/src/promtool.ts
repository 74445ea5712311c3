import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { OpenMicError } from '@openmic/errors';
import { findOnPath, runProgram, withLock, type Workshop } from '@openmic/toolbox';

const hint =
  'Put promtool on PATH. It comes with Prometheus: `brew install prometheus`, or prometheus.io/download.';

/** The one on `PATH`, or else the distribution's, unpacked into the cache without root. conda-forge has none. */
export async function installPromtool(workshop: Workshop): Promise<string> {
  const folder = resolve(workshop.cacheDirectory, 'tools', 'promtool');
  const program = join(folder, 'usr/bin/promtool');
  const [installed] = await findOnPath('promtool');
  if (installed !== undefined) return installed;
  if (existsSync(program)) return program;
  const [apt] = await findOnPath('apt-get');
  if (apt === undefined) throw new OpenMicError('promtool-missing', 'promtool is not installed.', { hint });

  await withLock('promtool', workshop, async () => {
    if (existsSync(program)) return;
    workshop.notify("Fetching promtool from the system's package archive (about 30 MB).");
    const scratch = resolve(workshop.cacheDirectory, 'downloads', 'promtool');
    await rm(scratch, { recursive: true, force: true });
    await mkdir(join(scratch, 'lists/partial'), { recursive: true });
    const run = (...command: string[]): Promise<string> =>
      runProgram('env', ['--chdir', scratch, ...command], { signal: workshop.signal, hint });
    const aptGet = [apt, '-o', `Dir::State::Lists=${scratch}/lists`, '-o', `Dir::Cache=${scratch}`];
    await run(...aptGet, 'update');
    // Up to Debian 12 it has no package of its own.
    await run(...aptGet, 'download', 'promtool').catch(() => run(...aptGet, 'download', 'prometheus'));
    const archive = (await readdir(scratch)).find((name) => name.endsWith('.deb')) ?? 'promtool.deb';
    await run('dpkg-deb', '--extract', archive, 'unpacked');
    await mkdir(resolve(folder, '..'), { recursive: true });
    await rename(join(scratch, 'unpacked'), folder);
    await rm(scratch, { recursive: true });
  });
  return program;
}
