import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder, writeProgram } from '@openmic/toolbox/test-workshop';
import { afterEach, expect, test, vi } from 'vitest';
import { ensureModel, findModel } from './index.ts';
import { startHub } from './test-hub.ts';

const source = { 'config.json': '{}', 'model.safetensors': 'weights', 'pytorch_model.bin': 'unwanted' };

afterEach(() => vi.unstubAllEnvs());

/** A micromamba whose converters copy the weights. Quantising fails while the file `broken` has content. */
async function scriptedTools(): Promise<string> {
  const bin = await temporaryFolder();
  await writeProgram(join(bin, 'micromamba'), 'mkdir -p "$4" && ln -s "${0%/*}/tools" "$4/bin"');
  await writeProgram(join(bin, 'tools/git'), '');
  await writeProgram(join(bin, 'tools/python'), 'cp "$4/model.safetensors" "$6"');
  await writeProgram(
    join(bin, 'tools/llama-quantize'),
    '{ cat "$1"; echo " as $3"; } >"$2"; [ ! -s "${0%/*}/broken" ]',
  );
  vi.stubEnv('PATH', `${bin}:${process.env.PATH}`);
  return join(bin, 'tools/broken');
}

test('keeps the download after a failed conversion, and only the result after a good one', async () => {
  const broken = await scriptedTools();
  const { workshop, requests } = await startHub({ 'HuggingFaceTB/SmolLM3-3B': source });
  await writeFile(broken, 'yes');
  await expect(ensureModel('chat', workshop)).rejects.toThrow('llama-quantize failed');
  expect(await findModel('chat', workshop)).toBeUndefined();

  await writeFile(broken, '');
  const model = await ensureModel('chat', workshop);
  expect(model.name).toBe('smollm3-3b');
  expect(await readFile(model.path, 'utf8')).toBe('weights as Q4_0\n');
  const downloaded = requests.flatMap(({ path }) => path.split('/resolve/main/')[1] ?? []);
  expect(downloaded).toEqual(['config.json', 'model.safetensors']);
  expect(await readdir(join(model.path, '..'))).toEqual(['model.gguf', 'openmic.json']);
  expect(await readdir(join(workshop.cacheDirectory, 'downloads'))).toEqual([]);
});

test("converts the user's own safetensors without touching their folder", async () => {
  await scriptedTools();
  const { workshop } = await startHub({});
  const folder = await temporaryFolder();
  for (const [name, content] of Object.entries(source)) await writeFile(join(folder, name), content);
  expect(await readFile((await ensureModel('chat', workshop, folder)).path, 'utf8')).toBe(
    'weights as Q4_K_M\n',
  );
  expect(await readdir(folder)).toEqual(Object.keys(source));
});

test('downloads nothing for a type that cannot be made', async () => {
  const { workshop, requests } = await startHub({ 'me/mine': source });
  await expect(ensureModel('chat', workshop, 'me/mine:latest')).rejects.toThrow('has no LATEST GGUF file');
  expect(requests).toHaveLength(1);
});
