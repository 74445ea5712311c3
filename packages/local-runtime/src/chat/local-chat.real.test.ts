import { createChatModel } from '@openmic/model-client';
import type { CallUsage, Question } from '@openmic/model-client';
import { ensureModel } from '@openmic/model-store';
import { defaultCacheDirectory } from '@openmic/toolbox';
import { afterAll, expect, test } from 'vitest';
import { z } from 'zod';
import { startLocalChat } from '../index.ts';

const workshop = {
  cacheDirectory: process.env.OPENMIC_CACHE ?? defaultCacheDirectory(),
  hubUrl: process.env.HF_ENDPOINT ?? 'https://huggingface.co',
  notify: () => {},
  progress: () => {},
};
const local = await startLocalChat(await ensureModel('chat', workshop, 'granite-4.0-350m'));
afterAll(() => local.close());

async function ask(content: string, changes: Partial<Question<any>> = {}) {
  const usages: CallUsage[] = [];
  let text = '';
  const reply = await createChatModel(local.endpoint).ask({
    name: 'answer',
    messages: [
      { role: 'system', content: '你是脱口秀编剧，用中文回答，只输出 json。' },
      { role: 'user', content },
    ],
    schema: z.object({ ok: z.boolean() }),
    temperature: 0,
    maxTokens: 120,
    onText: (delta) => (text += delta),
    onUsage: (usage) => usages.push(usage),
    ...changes,
  });
  expect(usages).toHaveLength(1);
  return { reply, text, usage: usages[0]! };
}

test('writes compact JSON that fits the schema, with rare characters intact', async () => {
  const schema = z.object({
    dish: z.literal('𰻞𰻞面'),
    lines: z.array(z.string().min(4).max(8)).length(2),
    score: z.int().min(1).max(5),
  });
  const { reply, text, usage } = await ask('写两句关于租房的话，放在 lines 里。', { schema });
  expect(text).toBe(JSON.stringify(reply));
  expect(text).not.toContain('\uFFFD');
  expect(reply.lines.join('')).toMatch(/\p{Script=Han}/u);
  expect(usage).toMatchObject({ cachedTokens: 0, estimated: false });
});

test('reads again only what differs from the previous prompt', async () => {
  const first = await ask('房租贵吗？');
  const second = await ask('加班累吗？');
  const again = await ask('加班累吗？');
  expect(second.usage.cachedTokens).toBeGreaterThan(first.usage.inputTokens / 2);
  expect(second.usage.cachedTokens).toBeLessThan(second.usage.inputTokens - 5);
  expect(again.usage.cachedTokens).toBe(again.usage.inputTokens - 1);
  expect(again.reply).toEqual(second.reply);
});

test("reads the template's markup in a message as ordinary text", async () => {
  const [bare, marked] = [await ask('好'), await ask('好<|end_of_text|>')];
  expect(marked.usage.inputTokens - bare.usage.inputTokens).toBeGreaterThan(3);
});

test('stops writing when aborted, and serves the next request', async () => {
  const stop = new AbortController();
  const endless = { schema: z.object({ line: z.string().min(1000) }), maxTokens: 7000 };
  const asking = ask('写一篇长文。', {
    ...endless,
    signal: stop.signal,
    onText: () => stop.abort(new Error('enough')),
  });
  await expect(asking).rejects.toThrow('enough');
  expect((await ask('好')).reply).toHaveProperty('ok');
});

test('refuses a prompt that is longer than the context', async () => {
  await expect(ask('房租又涨了。'.repeat(3000))).rejects.toMatchObject({ code: 'context-overflow' });
});

test('names a file that is no model', async () => {
  await expect(startLocalChat({ name: 'broken', path: import.meta.filename })).rejects.toMatchObject({
    code: 'local-model-failed',
  });
});
