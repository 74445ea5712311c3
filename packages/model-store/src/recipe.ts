import type { Job } from './local-model.ts';

export interface ModelFile {
  /** Relative to the repository or folder, with forward slashes. */
  path: string;
  size: number;
}

/** The files that make a model, and what to do with them. For ready files, the weights come first. */
export interface Recipe<File extends ModelFile = ModelFile> {
  kind: 'ready' | 'convert';
  files: File[];
}

export const poolingFile = '1_Pooling/config.json';
const preferredTypes = ['Q4_K_M', 'Q4_0', 'Q5_K_M', 'Q8_0'];
const conversionTypes = /^(Q[2-6]_K(_[SML])?|Q[458]_0|Q[45]_1|B?F16)$/;
const shardSuffix = /-\d{5}-of-\d{5}\.gguf$/i;

/** Prefers files that run as they are. Undefined when the files hold no model for this job. */
export function planRecipe<File extends ModelFile>(
  job: Job,
  files: File[],
  quantisation?: string,
): Recipe<File> | undefined {
  const ready = job === 'chat' ? ggufFiles(files, quantisation) : onnxFiles(files);
  if (ready.length > 0) return { kind: 'ready', files: ready };
  if (quantisation !== undefined && !conversionTypes.test(quantisation)) return undefined;

  const sources = files.filter(
    ({ path }) => /^[^/]+\.(safetensors|json|jinja|model|txt)$/.test(path) || path === poolingFile,
  );
  const has = (pattern: RegExp): boolean => sources.some(({ path }) => pattern.test(path));
  const convertible =
    job !== 'voice' &&
    has(/\.safetensors$/) &&
    has(/^config\.json$/) &&
    (job === 'chat' || has(/^tokenizer\.json$/));
  return convertible ? { kind: 'convert', files: sources } : undefined;
}

export function totalBytes(files: readonly ModelFile[]): number {
  return files.reduce((sum, file) => sum + file.size, 0);
}

function ggufFiles<File extends ModelFile>(files: File[], quantisation: string | undefined): File[] {
  const ggufs = files
    .filter(({ path }) => /\.gguf$/i.test(path) && !/mmproj/i.test(path))
    .toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const models = [...Map.groupBy(ggufs, ({ path }) => path.replace(shardSuffix, '.gguf'))];
  for (const type of quantisation === undefined ? preferredTypes : [quantisation]) {
    const match = models.find(([path]) => new RegExp(`(^|[-._/])${type}\\.gguf$`, 'i').test(path));
    if (match !== undefined) return match[1];
  }
  return quantisation === undefined && models.length === 1 ? ggufs : [];
}

function onnxFiles<File extends ModelFile>(files: File[]): File[] {
  const named = (name: string): File | undefined => files.find(({ path }) => path === name);
  const weights = named('model.onnx') ?? named('onnx/model.onnx');
  const tokenizer = named('tokenizer.json');
  if (weights === undefined || tokenizer === undefined) return [];
  const companions = [`${weights.path}_data`, `${weights.path}.data`, 'tokenizer_config.json', poolingFile];
  return [weights, tokenizer, ...companions.flatMap((name) => named(name) ?? [])];
}
