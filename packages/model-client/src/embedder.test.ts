import { expect, test } from 'vitest';
import { createEmbedder } from './index.ts';

function serve(
  vectorOf: (text: string) => unknown,
  { baseUrl = 'http://provider.test/v1', limit = Infinity } = {},
) {
  const batches: number[] = [];
  const embedder = createEmbedder({
    baseUrl,
    model: 'm',
    async fetch(_url, init) {
      const { input } = JSON.parse(init!.body as string) as { input: string[] };
      if (input.length > limit) return Response.json({ error: 'batch size is too large' }, { status: 400 });
      batches.push(input.length);
      return Response.json({
        data: input.map((text, index) => ({ index, embedding: vectorOf(text) })).toReversed(),
      });
    },
  });
  return { embedder, batches };
}

const numbers = Array.from({ length: 25 }, (_, index) => String(index));

test('returns the 1,024 floats of a server that ignores base64', async () => {
  const floats = Array.from({ length: 1024 }, (_, index) => (index % 3 === 0 ? -1 : 1) / 32);
  const [vector] = await serve(() => floats).embedder.embed(['租房']);
  expect([...vector!]).toEqual(floats);
});

test.each<[string, (text: string) => unknown]>([
  ['all zero', () => [0, 0, 0]],
  ['of the wrong length', (text) => (text === '甲' ? [1, 2, 3] : [1, 2])],
  ['empty', () => []],
  ['not numbers', () => [1, null]],
])('refuses vectors that are %s', async (_kind, vectorOf) => {
  await expect(serve(vectorOf).embedder.embed(['甲', '乙'])).rejects.toMatchObject({ code: 'bad-embedding' });
});

test('sends DashScope ten texts at a time, and returns unit vectors in order', async () => {
  const { embedder, batches } = serve((text) => [Number(text), 1], {
    baseUrl: 'https://dashscope.aliyuncs.com/v1',
  });
  const vectors = await embedder.embed(numbers);
  expect(batches).toEqual([10, 10, 5]);
  expect(vectors.map(([x, y]) => String(Math.round(x! / y!)))).toEqual(numbers);
  expect(Math.hypot(...vectors[7]!)).toBeCloseTo(1);
});

test('halves the batch for a server that finds it too large', async () => {
  const { embedder, batches } = serve(() => [1], { limit: 8 });
  expect(await embedder.embed(numbers)).toHaveLength(25);
  expect(batches).toEqual([7, 7, 7, 4]);
});
