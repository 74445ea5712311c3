import { copyFile, link, readFile, realpath } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Workshop } from '@openmic/toolbox';
import { convertToGguf, convertToOnnx } from './convert.ts';
import type { Job, LocalModel } from './local-model.ts';
import { poolingFile, type Recipe, totalBytes } from './recipe.ts';
import type { Built } from './shelf.ts';

interface Assembly {
  job: Job;
  name: string;
  recipe: Recipe;
  quantisation?: string | undefined;
  pooling?: LocalModel['pooling'];
  /** Holds the recipe's files, and is left as it is. */
  source: string;
  scratch: string;
  output: string;
}

/** Disk space that assembling takes at its peak, beyond the recipe's own files. */
export function workingBytes(job: Job, recipe: Recipe): number {
  if (recipe.kind === 'ready') return 0;
  // Chat: an unquantised copy, the result, and the converter's sources. Embedding: 16-bit weights become 32-bit.
  return job === 'chat' ? totalBytes(recipe.files) * 1.55 + 250e6 : totalBytes(recipe.files) * 2;
}

/** Turns a recipe's files into the layout that the runtimes load. */
export async function assemble(assembly: Assembly, workshop: Workshop): Promise<Built> {
  const { job, name, recipe, source, scratch, output } = assembly;
  const paths = recipe.files.map((file) => file.path).filter((path) => path !== poolingFile);
  const kept =
    recipe.kind === 'ready'
      ? paths
      : paths.filter((path) => job !== 'chat' && /^tokenizer(_config)?\.json$/.test(path));
  for (const path of kept) {
    const [from, to] = [await realpath(join(source, path)), join(output, basename(path))];
    await link(from, to).catch(() => copyFile(from, to));
  }
  if (job === 'chat') {
    if (recipe.kind === 'ready') return { entry: basename(paths[0] ?? '') };
    const conversion = { name, source, scratch, output: join(output, 'model.gguf') };
    await convertToGguf(conversion, assembly.quantisation ?? 'Q4_K_M', workshop);
    return { entry: 'model.gguf' };
  }
  if (recipe.kind === 'convert')
    await convertToOnnx({ name, source, scratch, output: join(output, 'model.onnx') }, workshop);
  return job === 'voice'
    ? { entry: '.' }
    : { entry: '.', pooling: assembly.pooling ?? (await readPooling(source)) };
}

/** From the sentence-transformers settings beside the weights; the mean where there are none. */
export async function readPooling(folder: string): Promise<'mean' | 'cls'> {
  const settings = await readFile(join(folder, poolingFile), 'utf8').catch(() => '');
  return /"pooling_mode_cls_token"\s*:\s*true|"pooling_mode"\s*:\s*"cls"/.test(settings) ? 'cls' : 'mean';
}
