import { createHash } from 'node:crypto';
import { open, readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { badInput, describeError } from '@openmic/errors';
import { assertFreeSpace, type Workshop } from '@openmic/toolbox';
import { assemble, readPooling, workingBytes } from './assemble.ts';
import type { Job, LocalModel } from './local-model.ts';
import { type ModelFile, planRecipe, poolingFile, type Recipe } from './recipe.ts';
import { ensureOnShelf, findOnShelf, type Slot } from './shelf.ts';

const expected: Record<Job, string> = {
  chat: 'a GGUF file, or a folder with one GGUF model or with config.json and safetensors',
  embedding: 'a folder with tokenizer.json and either model.onnx or config.json and safetensors',
  voice: 'a folder with model.onnx and tokenizer.json',
};

export async function useOwnFile(job: Job, path: string): Promise<LocalModel> {
  await using file = await open(path).catch((error: unknown) => {
    throw badInput(`Cannot read the ${job} model: ${describeError(error)}.`);
  });
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0);
  if (job !== 'chat' || buffer.toString('latin1') !== 'GGUF') throw unusable(job, path);
  return { name: basename(path).replace(/\.gguf$/i, ''), path };
}

export async function findOwnFolder(
  job: Job,
  folder: string,
  workshop: Workshop,
): Promise<LocalModel | undefined> {
  const { recipe, slot } = await inspect(job, folder);
  return (await useInPlace(job, folder, recipe)) ?? findOnShelf(slot, workshop);
}

/** The folder is never written to. What needs converting goes into the cache, again whenever its files change. */
export async function ensureOwnFolder(job: Job, folder: string, workshop: Workshop): Promise<LocalModel> {
  const { recipe, slot } = await inspect(job, folder);
  return (
    (await useInPlace(job, folder, recipe)) ??
    ensureOnShelf(slot, workshop, async ({ scratch, output }) => {
      await assertFreeSpace(scratch, workingBytes(job, recipe), `Converting ${slot.name}`);
      if (recipe.kind === 'convert')
        workshop.notify(`Converting ${folder}, once, which can take some minutes.`);
      return assemble({ job, name: slot.name, recipe, source: folder, scratch, output }, workshop);
    })
  );
}

async function useInPlace(job: Job, folder: string, recipe: Recipe): Promise<LocalModel | undefined> {
  const weights = recipe.kind === 'ready' ? recipe.files[0]?.path : undefined;
  if (job === 'chat' && weights !== undefined) return useOwnFile(job, join(folder, weights));
  if (weights !== 'model.onnx') return undefined;
  return {
    name: basename(folder),
    path: folder,
    ...(job === 'embedding' ? { pooling: await readPooling(folder) } : {}),
  };
}

async function inspect(job: Job, folder: string): Promise<{ recipe: Recipe; slot: Slot }> {
  const list = (path: string): Promise<string[]> => readdir(path).catch(() => []);
  const onnxPaths = (await list(join(folder, 'onnx'))).map((name) => `onnx/${name}`);
  const files: (ModelFile & { modified: number })[] = [];
  for (const path of [...(await list(folder)), ...onnxPaths, poolingFile].toSorted()) {
    const stats = await stat(join(folder, path)).catch(() => undefined);
    if (stats?.isFile() && !path.startsWith('.'))
      files.push({ path, size: stats.size, modified: stats.mtimeMs });
  }
  const recipe = planRecipe(job, files);
  if (recipe === undefined) throw unusable(job, folder);
  const version = createHash('sha256')
    .update(JSON.stringify([folder, recipe.files]))
    .digest('hex')
    .slice(0, 12);
  return { recipe, slot: { job, name: basename(folder), version } };
}

function unusable(job: Job, path: string): Error {
  return badInput(`${path} is not a usable ${job} model.`, `Give ${expected[job]}.`);
}
