import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { badInput } from '@openmic/errors';
import type { ReadOptions } from '../options.ts';
import { type Skipped, skippedFile } from '../record.ts';
import { explainFileError } from './file-error.ts';
import { dataSetNamed, fetchDataSet } from './hub.ts';
import { isHidden } from './side-files.ts';

export interface DiskFile {
  name: string;
  path: string;
  size: number;
  /** Its path inside the folder or data set. Absent when the user named the file itself. */
  inner?: string;
}

export const byName = new Intl.Collator('en', { numeric: true }).compare;

/** What a collection is called: the name of its file, folder or data set. */
export function collectionName(input: string): string {
  return dataSetNamed(input) ?? basename(resolve(input)).normalize();
}

export async function listInput(
  input: string,
  { workshop, signal }: Pick<ReadOptions, 'workshop' | 'signal'>,
): Promise<(DiskFile | Skipped)[]> {
  const dataSet = dataSetNamed(input);
  if (dataSet !== undefined) {
    const { directory, paths } = await fetchDataSet(dataSet, {
      ...workshop,
      signal: signal ?? workshop.signal,
    });
    return Promise.all(
      paths.toSorted(byName).map(async (inner) => {
        const path = join(directory, inner);
        return {
          name: `${dataSet}/${inner}`,
          path,
          inner,
          size: (await stat(path).catch(() => undefined))?.size ?? 0,
        };
      }),
    );
  }
  if (/^https?:\/\//.test(input))
    throw badInput(`${input} is a web address.`, 'Download the file, and import that.');
  const stats = await stat(input).catch((error: unknown) => {
    throw explainFileError(error, 'read', input);
  });
  if (stats.isDirectory()) return Array.fromAsync(listFolder(input, '', new Set(), signal));
  if (!stats.isFile())
    throw badInput(`${input} is a pipe or a device, not a file.`, 'Save it to a file first.');
  return [{ name: input, path: input, size: stats.size }];
}

/** Follows links, but enters no folder twice. */
async function* listFolder(
  root: string,
  folder: string,
  entered: Set<string>,
  signal: AbortSignal | undefined,
): AsyncIterable<DiskFile | Skipped> {
  const here = join(root, folder);
  const real = await realpath(here);
  if (entered.has(real))
    return yield skippedFile(here, 'link', 'it leads to a folder that is already being read');
  entered.add(real);
  const names = await readdir(here).catch((error: unknown) => {
    throw explainFileError(error, 'read', here);
  });
  for (const name of names.toSorted(byName)) {
    signal?.throwIfAborted();
    const inner = join(folder, name);
    const path = join(root, inner);
    const stats = await stat(path).catch(() => undefined);
    if (isHidden(name)) yield skippedFile(path, 'side-file', 'a hidden or system file');
    else if (stats === undefined) yield skippedFile(path, 'link', 'it leads nowhere');
    else if (stats.isDirectory()) yield* listFolder(root, inner, entered, signal);
    else if (stats.isFile()) yield { name: path, path, inner, size: stats.size };
    else yield skippedFile(path, 'unsupported', 'a pipe or a device');
  }
}
