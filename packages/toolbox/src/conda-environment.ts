import { readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { assertFreeSpace, formatBytes } from './disk.ts';
import { withLock } from './lock.ts';
import { ensureCondaTool } from './micromamba.ts';
import { runProgram } from './run-program.ts';
import type { Workshop } from './workshop.ts';

export interface CondaEnvironment {
  /** Its folder under `tools/`. */
  name: string;
  /** What the user is told is being installed. */
  title: string;
  packages: string[];
  downloadBytes: number;
  /** At the peak, with the archives still on disk. */
  diskBytes: number;
  /** What to install by hand when this fails. */
  hint: string;
}

/** The environment's folder, if it was completely installed there with these packages. */
export async function findEnvironment(
  environment: CondaEnvironment,
  workshop: Workshop,
): Promise<string | undefined> {
  const { prefix, receiptPath, receipt } = locate(environment, workshop);
  return (await readFile(receiptPath, 'utf8').catch(() => '')) === receipt ? prefix : undefined;
}

export async function ensureEnvironment(environment: CondaEnvironment, workshop: Workshop): Promise<string> {
  return (
    (await findEnvironment(environment, workshop)) ??
    withLock(
      environment.name,
      workshop,
      async () => (await findEnvironment(environment, workshop)) ?? install(environment, workshop),
    )
  );
}

/** An environment cannot be moved, so it is built in place. The receipt is written last and names that place. */
function locate({ name, packages }: CondaEnvironment, workshop: Workshop) {
  const prefix = resolve(workshop.cacheDirectory, 'tools', name);
  return { prefix, receiptPath: join(prefix, 'openmic.json'), receipt: JSON.stringify({ prefix, packages }) };
}

async function install(environment: CondaEnvironment, workshop: Workshop): Promise<string> {
  const { name, title, packages, hint } = environment;
  const { prefix, receiptPath, receipt } = locate(environment, workshop);
  const archives = resolve(workshop.cacheDirectory, 'downloads', name);
  await rm(receiptPath, { force: true });
  await rm(prefix, { recursive: true, force: true, maxRetries: 5 });
  await assertFreeSpace(archives, environment.diskBytes, `Installing ${title}`);
  const tool = await ensureCondaTool(workshop, hint);

  workshop.notify(
    `Installing ${title} from conda-forge (about ${formatBytes(environment.downloadBytes)} to download).`,
  );
  const step = { label: `Installing ${title}`, total: 1, unit: 'items' } as const;
  workshop.progress({ ...step, done: 0 });
  await runProgram(
    tool,
    ['create', '--yes', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge', ...packages],
    {
      env: {
        CONDA_PKGS_DIRS: archives,
        MAMBA_ROOT_PREFIX: join(archives, 'root'),
        CONDA_REGISTER_ENVS: 'false',
        // The archives are deleted below, so nothing may point into them.
        CONDA_ALLOW_SOFTLINKS: 'false',
      },
      signal: workshop.signal,
      hint,
    },
  );
  await writeFile(receiptPath, receipt);
  await rm(archives, { recursive: true, force: true });
  workshop.progress({ ...step, done: 1 });
  return prefix;
}
