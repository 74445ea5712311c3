import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { temporaryFolder, testWorkshop } from '@openmic/toolbox/test-workshop';
import { expect, test } from 'vitest';
import { ensureModel, findModel } from './index.ts';

async function folderWith(files: Record<string, string>): Promise<string> {
  const folder = await temporaryFolder();
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  return folder;
}

test('uses a GGUF file where it is, given the file or its folder', async () => {
  const workshop = await testWorkshop();
  const folder = await folderWith({ '我的 模型.gguf': 'GGUF...' });
  const model = { name: '我的 模型', path: join(folder, '我的 模型.gguf') };
  for (const choice of [folder, model.path]) {
    expect(await ensureModel('chat', workshop, choice)).toEqual(model);
    expect(await findModel('chat', workshop, choice)).toEqual(model);
  }
  expect(await readdir(workshop.cacheDirectory)).toEqual([]);
});

test("reads an embedder's pooling from its folder", async () => {
  const pooling = { '1_Pooling/config.json': '{ "pooling_mode_cls_token": true }' };
  const folder = await folderWith({ 'model.onnx': '', 'tokenizer.json': '{}', ...pooling });
  expect(await ensureModel('embedding', await testWorkshop(), folder)).toEqual({
    name: basename(folder),
    path: folder,
    pooling: 'cls',
  });
});

test('takes a clone of a hub repository, and notices when its weights change', async () => {
  const workshop = await testWorkshop();
  const folder = await folderWith({ 'onnx/model.onnx': 'one', 'tokenizer.json': '{}' });
  const model = await ensureModel('embedding', workshop, folder);
  expect(await readdir(model.path)).toContain('model.onnx');
  expect(await findModel('embedding', workshop, folder)).toEqual(model);
  await writeFile(join(folder, 'onnx/model.onnx'), 'two');
  expect(await findModel('embedding', workshop, folder)).toBeUndefined();
});

test.for(['smolm3', 'models/missing.gguf', '/no/such/folder', '../..x/y', 'a/b/c', ' '])(
  'calls the choice %j bad input, and lists the names',
  async (choice) => {
    await expect(ensureModel('chat', await testWorkshop(), choice)).rejects.toMatchObject({
      code: 'bad-input',
      hint: expect.stringContaining('smollm3-3b'),
    });
  },
);

test('refuses a web page saved as a GGUF file, and a folder with no model', async () => {
  const workshop = await testWorkshop();
  const folder = await folderWith({ 'model.gguf': '<html>' });
  await expect(ensureModel('chat', workshop, join(folder, 'model.gguf'))).rejects.toThrow(
    'is not a usable chat model',
  );
  await expect(ensureModel('voice', workshop, folder)).rejects.toThrow('is not a usable voice model');
});
