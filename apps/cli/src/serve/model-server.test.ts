import { once } from 'node:events';
import { expect, test } from 'vitest';
import { type ModelServerOptions, startModelServer } from './model-server.ts';

const echo = async (request: Request) => new Response(await request.text());
const start = (changes: Partial<ModelServerOptions>) =>
  startModelServer({ host: '127.0.0.1', port: 0, key: undefined, graceMs: 0, handle: echo, ...changes });

test('asks for its key everywhere but at /health', async () => {
  await using server = await start({ key: 'right' });
  const ask = (key: string) =>
    fetch(`${server.baseUrl}/chat/completions`, {
      method: 'POST',
      body: '你好',
      headers: { authorization: `Bearer ${key}` },
    });
  expect(await (await ask('right')).text()).toBe('你好');
  expect((await ask('wrong')).status).toBe(401);
  expect((await fetch(new URL('/health', server.baseUrl))).status).toBe(200);
});

test('refuses an oversized request, and a web page when it has no key', async () => {
  await using server = await start({});
  expect((await fetch(server.baseUrl, { method: 'POST', body: 'x'.repeat(5e6) })).status).toBe(413);
  expect((await fetch(server.baseUrl, { headers: { origin: 'http://page.test' } })).status).toBe(403);
});

test('stops the work of a caller that goes away', async () => {
  const caller = new AbortController();
  const stopped = Promise.withResolvers<boolean>();
  await using server = await start({
    async handle({ signal }) {
      caller.abort();
      await once(signal, 'abort');
      stopped.resolve(true);
      return new Response();
    },
  });
  await expect(fetch(server.baseUrl, { signal: caller.signal })).rejects.toThrow('aborted');
  expect(await stopped.promise).toBe(true);
});
