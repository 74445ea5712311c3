import { mkdir, open, readdir, readFile, rename, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { withLock, type Workshop } from '@openmic/toolbox';
import type { Job, LocalModel } from './local-model.ts';

/** One model's place in the cache. */
export interface Slot {
  job: Job;
  name: string;
  /** Tells apart models that share a name. */
  version?: string;
}

interface Manifest {
  /** The file to load, or `.` for the folder. */
  entry: string;
  pooling?: LocalModel['pooling'];
  sizes: Record<string, number>;
}

export type Built = Omit<Manifest, 'sizes'>;

const manifestName = 'openmic.json';

function locate(
  { job, name, version }: Slot,
  workshop: Workshop,
): { home: string; work: string; id: string } {
  const folder = [name.replaceAll(/[/:]/g, '--'), ...(version ? [version] : [])].join('-');
  const id = `${job}-${folder}`;
  return {
    id,
    home: resolve(workshop.cacheDirectory, 'models', job, folder),
    work: resolve(workshop.cacheDirectory, 'downloads', id),
  };
}

/** The cached model, unless a file of it is missing or has changed size. */
export async function findOnShelf(slot: Slot, workshop: Workshop): Promise<LocalModel | undefined> {
  const { home } = locate(slot, workshop);
  try {
    const { entry, pooling, sizes }: Manifest = JSON.parse(await readFile(join(home, manifestName), 'utf8'));
    for (const [file, size] of Object.entries(sizes)) {
      if ((await stat(join(home, file))).size !== size) return undefined;
    }
    return { name: slot.name, path: join(home, entry), ...(pooling ? { pooling } : {}) };
  } catch {
    return undefined;
  }
}

/**
 * Builds the model unless it is cached, one process at a time. `build` fills `output`, which enters the cache in one
 * rename. What it leaves in `downloads` is kept after a failure and deleted after success.
 */
export async function ensureOnShelf(
  slot: Slot,
  workshop: Workshop,
  build: (folders: { downloads: string; scratch: string; output: string }) => Promise<Built>,
): Promise<LocalModel> {
  const cached = await findOnShelf(slot, workshop);
  if (cached !== undefined) return cached;
  const { id, home, work } = locate(slot, workshop);
  return withLock(id, workshop, async () => {
    const builtMeanwhile = await findOnShelf(slot, workshop);
    if (builtMeanwhile !== undefined) return builtMeanwhile;
    const scratch = join(work, 'scratch');
    const output = join(scratch, 'output');
    await remove(scratch);
    await mkdir(output, { recursive: true });
    try {
      const { entry, pooling } = await build({ downloads: join(work, 'files'), scratch, output });
      await writeFile(
        join(output, manifestName),
        JSON.stringify({ entry, pooling, sizes: await flush(output) }),
      );
      await remove(home);
      await mkdir(dirname(home), { recursive: true });
      await rename(output, home);
      await remove(work);
      return { name: slot.name, path: join(home, entry), ...(pooling ? { pooling } : {}) };
    } finally {
      await remove(scratch);
      await rmdir(work).catch(() => undefined);
    }
  });
}

/** Writes every file through to the disk, so that a power cut leaves no hollow model. Returns their sizes. */
async function flush(directory: string): Promise<Record<string, number>> {
  const sizes: Record<string, number> = {};
  for (const name of await readdir(directory)) {
    await using file = await open(join(directory, name));
    await file.sync();
    sizes[name] = (await file.stat()).size;
  }
  return sizes;
}

function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 5 });
}
