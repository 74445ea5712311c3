import { startScriptedEndpoint } from '@openmic/testing';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { createChatModel } from '../index.ts';

const question = { name: 'joke', messages: [], schema: z.object({}), temperature: 0, maxTokens: 9 };
const reply = 'data: {"choices":[{"delta":{"content":"{}"},"finish_reason":"stop"}]}\n\n';
const asStream = { headers: { 'content-type': 'text/event-stream' } };
const minute = 60_000;

const after = (milliseconds: number, init?: RequestInit) =>
  new Promise((resolve, reject) => {
    setTimeout(resolve, milliseconds);
    init?.signal?.addEventListener('abort', () => reject(init.signal!.reason));
  });

/** Asks on a fake clock, and returns the outcome with the time that it took on that clock. */
async function ask(
  fetch: (url: string, init: RequestInit) => Promise<Response>,
  baseUrl = 'http://provider.test/v1',
) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  const startedAt = Date.now();
  let outcome: { value?: unknown; error?: any; elapsed: number } | undefined;
  void createChatModel({ baseUrl, model: 'm', fetch: fetch as typeof globalThis.fetch })
    .ask(question)
    .then(
      (value) => ({ value }),
      (error) => ({ error }),
    )
    .then((result) => (outcome = { ...result, elapsed: Date.now() - startedAt }));
  while (!outcome) {
    await new Promise(setImmediate);
    await vi.advanceTimersByTimeAsync(250);
  }
  return outcome;
}

// Loading modules takes real time, which the fake clock would count.
beforeAll(() =>
  createChatModel({
    baseUrl: 'http://provider.test',
    model: 'm',
    fetch: async () => new Response(reply),
  }).ask(question),
);
afterEach(() => vi.useRealTimers());

test('reports a closed port as unreachable', async () => {
  const server = await startScriptedEndpoint(() => ({ json: {} }));
  await server[Symbol.asyncDispose]();
  await expect(createChatModel({ baseUrl: server.baseUrl, model: 'm' }).ask(question)).rejects.toMatchObject({
    code: 'endpoint-unreachable',
    message: expect.stringContaining('refused'),
  });
});

test.each([
  ['ENOTFOUND', 0],
  ['UND_ERR_CONNECT_TIMEOUT', 10_000],
  ['a server that accepts and never answers', 60 * minute],
])('gives up within 30 s on %s', async (code, delay) => {
  const { error, elapsed } = await ask(async (_url, init) => {
    await after(delay, init);
    throw new TypeError('fetch failed', { cause: Object.assign(new Error(), { code }) });
  });
  expect(error.code).toBe('endpoint-unreachable');
  expect(elapsed).toBeLessThan(30_000);
});

test('waits ten minutes for the headers of a server that answers a probe', async () => {
  const { value } = await ask(async (url, init) => {
    if (url.endsWith('/models')) return new Response('', { status: 404 });
    await after(10 * minute, init);
    return new Response(reply, asStream);
  });
  expect(value).toEqual({});
});

test('waits in the queue of a server that answers one request at a time', async () => {
  let [queued, others] = [0, 0];
  const fetch = async (url: string, init: RequestInit) => {
    if (url.endsWith('/models')) return new Response('');
    // The request under test is last in a queue of sixteen.
    const place = queued++ === 0 ? 16 : ++others;
    for (let more = 0; place === 16 && more < 15; more++)
      void createChatModel({ baseUrl: 'http://provider.test/v1', model: 'm', fetch: fetch as never }).ask(
        question,
      );
    await after(place * 3 * minute, init);
    return new Response(reply, asStream);
  };
  expect(await ask(fetch)).toMatchObject({ value: {} });
});

test.each([
  ['keeps a stream that sends keep-alives for 40 minutes', 20 * minute, { value: {} }],
  ['leaves a stream that is silent for 40 minutes', 40 * minute, { error: { code: 'endpoint-stalled' } }],
])('%s', async (_title, gap, expected) => {
  const outcome = await ask(async (_url, init) => {
    const parts = [': keep-alive\n\n', reply];
    const body = new ReadableStream({
      async pull(out) {
        await after(gap, init);
        out.enqueue(Buffer.from(parts.shift()!));
        if (parts.length === 0) out.close();
      },
    });
    return new Response(body, asStream);
  });
  expect(outcome).toMatchObject(expected);
});

test.each<[string, () => Response, number]>([
  ['Retry-After', () => new Response('', { status: 429, headers: { 'retry-after': '45' } }), 45_000],
  [
    'a per-minute quota',
    () => Response.json({ error: { code: 'insufficient_quota' } }, { status: 429 }),
    4000,
  ],
  ['a bad gateway', () => new Response('<html>', { status: 502 }), 500],
  [
    'a stream that breaks',
    () => new Response(new ReadableStream({ pull: (out) => out.error(new Error()) }), asStream),
    500,
  ],
  [
    'a lack of resources',
    () => new Response(reply.replace('stop', 'insufficient_system_resource'), asStream),
    500,
  ],
])('waits out %s', async (_fault, fault, wait) => {
  let count = 0;
  const dashScope = 'https://dashscope.aliyuncs.com/compatible-mode/v1';
  const { value, elapsed } = await ask(
    async () => (count++ === 0 ? fault() : new Response(reply, asStream)),
    dashScope,
  );
  expect(value).toEqual({});
  expect(elapsed).toBeGreaterThanOrEqual(wait);
});

test('stops after five failures, or at once when told to wait an hour', async () => {
  const down = vi.fn(async () => new Response('', { status: 503 }));
  expect((await ask(down)).error).toMatchObject({ code: 'provider-error', retryable: true });
  expect(down).toHaveBeenCalledTimes(5);
  const busy = vi.fn(async () => new Response('', { status: 429, headers: { 'retry-after': '3600' } }));
  expect((await ask(busy)).error).toMatchObject({ code: 'rate-limited', retryAfterMs: 60 * minute });
  expect(busy).toHaveBeenCalledOnce();
});
