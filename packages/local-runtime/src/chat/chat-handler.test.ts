import { once } from 'node:events';
import { createChatModel, listModels } from '@openmic/model-client';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { createChatHandler } from './chat-handler.ts';
import type { Job, Run } from './engine.ts';

const outcome = { finishReason: 'stop', promptTokens: 30, cachedTokens: 20, completionTokens: 5 } as const;

function serve(prepare: (job: Job) => Run) {
  const handler = createChatHandler('tiny', { prepare: async (job) => prepare(job) });
  const fetch: typeof globalThis.fetch = (input, init) => handler.handle(new Request(input, init));
  const endpoint = { baseUrl: 'http://local-model/v1', model: 'tiny', fetch };
  const ask = (content: string, more = {}) =>
    createChatModel(endpoint).ask({
      name: 'echo',
      messages: [{ role: 'user', content }],
      schema: z.object({ line: z.string() }),
      temperature: 0,
      maxTokens: 9,
      ...more,
    });
  const post = (body: string) => fetch(`${endpoint.baseUrl}/chat/completions`, { method: 'POST', body });
  return { handler, endpoint, ask, post };
}

/** Echoes the prompt, except for `wait`, which runs until it is aborted. */
function echo(started: string[] = []) {
  return ({ messages }: Job): Run =>
    async (onText, signal) => {
      const line = messages[0]!.content;
      started.push(line);
      if (line === 'wait') await once(signal, 'abort');
      signal.throwIfAborted();
      onText(JSON.stringify({ line }));
      return outcome;
    };
}

test('serves the model client, with its usage and its name', async () => {
  const { ask, endpoint } = serve(echo());
  const onUsage = vi.fn();
  expect(await ask('你好', { onUsage })).toEqual({ line: '你好' });
  expect(onUsage.mock.calls[0]![0]).toMatchObject({
    inputTokens: 30,
    cachedTokens: 20,
    outputTokens: 5,
    estimated: false,
  });
  expect(await listModels(endpoint)).toEqual(['tiny']);
});

test('answers in one piece when no stream is asked for', async () => {
  const response = await serve(echo()).post(
    '{"messages":[{"role":"user","content":[{"type":"text","text":"甲"}]}]}',
  );
  expect(await response.json()).toMatchObject({ choices: [{ message: { content: '{"line":"甲"}' } }] });
});

test.each(['{', '{"messages":[]}'])('rejects the body %s', async (body) => {
  expect((await serve(echo()).post(body)).status).toBe(400);
});

test('runs one request at a time, stops an aborted one and skips one aborted in the queue', async () => {
  const started: string[] = [];
  const prepare = vi.fn(echo(started));
  const { ask } = serve(prepare);
  const [running, queued] = [new AbortController(), new AbortController()];
  const outcomes = Promise.allSettled([
    ask('wait', { signal: running.signal }),
    ask('skip', { signal: queued.signal }),
    ask('last'),
  ]);
  await expect.poll(() => prepare.mock.calls.length, { timeout: 20_000 }).toBe(3);
  expect(started).toEqual(['wait']);
  queued.abort();
  running.abort();
  expect((await outcomes).map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled']);
  expect(started).toEqual(['wait', 'last']);
});

test('stopping ends the request in hand', async () => {
  const started: string[] = [];
  const { ask, handler } = serve(echo(started));
  const asking = ask('wait').catch((error: Error) => error.message);
  await expect.poll(() => started, { timeout: 20_000 }).toEqual(['wait']);
  await handler.stop();
  expect(await asking).toContain('has been stopped');
});
