import { open, readdir } from 'node:fs/promises';
import { defaultCacheDirectory } from '@openmic/toolbox';
import { testWorkshop } from '@openmic/toolbox/test-workshop';
import { expect, test } from 'vitest';
import { ensureModel, findModel } from './index.ts';

function realWorkshop() {
  return testWorkshop({
    cacheDirectory: process.env.OPENMIC_CACHE || defaultCacheDirectory(),
    hubUrl: (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, ''),
    hubToken: process.env.HF_TOKEN,
  });
}

test('makes a GGUF file of the test model', async () => {
  const model = await ensureModel('chat', await realWorkshop(), 'granite-4.0-350m');
  await using file = await open(model.path);
  expect((await file.read(Buffer.alloc(4))).buffer.toString()).toBe('GGUF');
});

test.for(['embedding', 'voice'] as const)('gets the %s model, and finds it afterwards', async (job) => {
  const workshop = await realWorkshop();
  const model = await ensureModel(job, workshop);
  expect(await readdir(model.path)).toEqual(expect.arrayContaining(['model.onnx', 'tokenizer.json']));
  expect(await findModel(job, workshop)).toEqual(model);
});
