import { ensureModel } from '@openmic/model-store';
import { defaultCacheDirectory } from '@openmic/toolbox';
import { expect, test } from 'vitest';
import { loadLocalEmbedder } from '../index.ts';

const workshop = {
  cacheDirectory: process.env.OPENMIC_CACHE ?? defaultCacheDirectory(),
  hubUrl: process.env.HF_ENDPOINT ?? 'https://huggingface.co',
  notify: () => {},
  progress: () => {},
};
const model = await ensureModel('embedding', workshop);
const embedder = await loadLocalEmbedder(model);
const cosine = (first: Float32Array, second: Float32Array) =>
  first.reduce((sum, value, at) => sum + value * second[at]!, 0);

test('ranks related Chinese sentences above unrelated ones', async () => {
  const queries = await embedder.embed(['房东又要涨房租了', '天天加班到半夜', '我家的猫不理我']);
  const answers = await embedder.embed([
    '这间公寓的租金越来越贵，我快住不起了',
    '老板让我工作到深夜',
    '小猫总是躲着主人',
  ]);
  const nearest = queries.map((query) => {
    const scores = answers.map((answer) => cosine(query, answer));
    return scores.indexOf(Math.max(...scores));
  });
  expect(nearest).toEqual([0, 1, 2]);
});

test('gives a text the same unit vector whatever it is batched with', async () => {
  const [alone] = await embedder.embed(['租房']);
  const [long, padded] = await embedder.embed(['地铁太挤了。'.repeat(5000), '租房']);
  expect(cosine(alone!, padded!)).toBeCloseTo(1, 2);
  expect(cosine(long!, long!)).toBeCloseTo(1, 4);
});

test('pools as the model says', async () => {
  const other = await loadLocalEmbedder({ ...model, pooling: model.pooling === 'cls' ? 'mean' : 'cls' });
  const [[usual], [changed]] = [
    await embedder.embed(['房东又要涨房租了']),
    await other.embed(['房东又要涨房租了']),
  ];
  expect(cosine(usual!, changed!)).toBeLessThan(0.999);
});
