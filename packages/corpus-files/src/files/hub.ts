import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { badInput } from '@openmic/errors';
import { downloadFiles, isRefusal, listRepository } from '@openmic/model-store/hub';
import { assertFreeSpace, withLock, type Workshop } from '@openmic/toolbox';
import { reasonToPass } from './side-files.ts';

/** The data set that the input names. `OWNER/NAME` is one only when it cannot be a mistyped path. */
export function dataSetNamed(input: string): string | undefined {
  const [, prefix, name, owner = ''] =
    /^(hf:(?:\/\/datasets\/)?|https:\/\/huggingface\.co\/datasets\/)?((\w[\w.-]*)\/\w[\w.-]*)\/?$/.exec(
      input,
    ) ?? [];
  if (name === undefined || prefix !== undefined) return name;
  return existsSync(owner) || /\.[a-z]{2,7}$/i.test(name) ? undefined : name;
}

/** Brings the data set's readable files into the cache. `paths` lists the others too. */
export async function fetchDataSet(
  name: string,
  workshop: Workshop,
): Promise<{ directory: string; paths: string[] }> {
  const repository = `datasets/${name}`;
  const directory = join(workshop.cacheDirectory, repository);
  try {
    const listed = await listRepository(name, workshop, 'datasets');
    const files = listed.filter(({ path }) => reasonToPass(path) === undefined);
    await withLock(repository, workshop, async () => {
      const missing = files.filter(({ path }) => !existsSync(join(directory, path)));
      await assertFreeSpace(
        directory,
        missing.reduce((sum, { size }) => sum + size, 0),
        name,
      );
      await downloadFiles({ repository, name, files }, directory, workshop);
    });
    return { directory, paths: listed.map(({ path }) => path) };
  } catch (error) {
    if (!isRefusal(error, workshop)) throw error;
    throw badInput(
      `${name} is not a file here, and ${error.origin} gives out no data set of that name (HTTP ${error.status}).`,
      'Check the spelling. A private or gated data set needs HF_TOKEN.',
    );
  }
}
