import { spawn } from 'node:child_process';
import { readdir, readFile, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { serve } from '@openmic/toolbox/test-workshop';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ensureModel, findModel } from './index.ts';
import { startHub } from './test-hub.ts';

const best = 'unsloth/Qwen3-4B-Instruct-2507-GGUF';
const second = 'Qwen/Qwen3-4B-GGUF';
const weights = 'GGUF'.padEnd(50_000, 'weights');
const both = {
  [best]: { 'a-F16.gguf': 'x', 'a-Q2_K.gguf': 'x', 'a-Q8_0.gguf': 'GGUF 8', 'a-Q4_K_M.gguf': weights },
  [second]: { 'b-Q4_K_M.gguf': 'GGUF second' },
};

test('fetches the best entry, states its size first, and then needs no network', async () => {
  const { workshop, requests } = await startHub(both);
  expect(await findModel('chat', workshop)).toBeUndefined();
  expect(requests).toEqual([]);
  const notify = (message: string) => workshop.notices.push(`${workshop.steps.length} steps: ${message}`);
  const model = await ensureModel('chat', { ...workshop, notify, hubToken: 'hf_token' });
  expect(await readFile(model.path, 'utf8')).toBe(weights);
  expect(workshop.notices).toEqual(['0 steps: Fetching the chat model qwen3-4b-instruct-2507 (50 kB).']);
  expect(workshop.steps.filter((step) => step.done === step.total)).toEqual([workshop.steps.at(-1)]);
  expect(new Set(requests.splice(0).map((request) => request.authorization))).toEqual(
    new Set(['Bearer hf_token']),
  );

  for (const choice of [undefined, 'Qwen3-4B-Instruct-2507', best]) {
    expect(await ensureModel('chat', workshop, choice)).toEqual(model);
    expect(await findModel('chat', workshop, choice)).toEqual(model);
  }
  expect(requests).toEqual([]);
});

test.for(['/tree/', '/resolve/'])(
  'takes the next entry when the hub refuses %s, says so, and does not ask again',
  async (part) => {
    const hub = await startHub(both);
    hub.intercept = (path, response) =>
      path.includes(best) && path.includes(part) && !!response.writeHead(403).end();
    expect(await ensureModel('chat', hub.workshop)).toMatchObject({ name: 'qwen3-4b' });
    expect(hub.workshop.notices.join()).toContain(
      `refused ${best} (HTTP 403). Trying the next chat model, qwen3-4b.`,
    );
    hub.requests.length = 0;
    expect(await ensureModel('chat', hub.workshop)).toMatchObject({ name: 'qwen3-4b' });
    expect(hub.requests).toEqual([]);
  },
);

test.for(['dropped connection', 'server error', 'login page', 'blocked file host'])(
  'does not settle for a worse model after a %s',
  async (fault) => {
    const hub = await startHub(both);
    const fileHost = await serve((_, response) => response.writeHead(403).end());
    hub.intercept = (path, response) => {
      if (fault === 'dropped connection') return !!response.destroy();
      if (fault === 'server error') return !!response.writeHead(503, { 'retry-after': '0.001' }).end();
      if (fault === 'login page') return !!response.end('<html>Sign in to the Wi-Fi</html>');
      return path.includes('/resolve/') && !!response.writeHead(302, { location: fileHost }).end();
    };
    await expect(ensureModel('chat', hub.workshop)).rejects.toMatchObject({
      code: 'download-failed',
      hint: expect.stringContaining('HF_ENDPOINT'),
    });
    expect(hub.requests.filter(({ path }) => !path.includes(best))).toEqual([]);
  },
);

test('never falls back to the test model, even when it is cached', async () => {
  const { workshop } = await startHub({ 'ibm-granite/granite-4.0-350m': { 'g-Q8_0.gguf': 'GGUF' } });
  await ensureModel('chat', workshop, 'granite-4.0-350m');
  await expect(ensureModel('chat', workshop)).rejects.toThrow(
    /No chat model is available.*Qwen3.*SmolLM3-3B \(HTTP 403\)\.$/,
  );
});

test('never replaces an explicit choice', async () => {
  const { workshop } = await startHub(both);
  await ensureModel('chat', workshop);
  await expect(ensureModel('chat', workshop, 'smollm3-3b')).rejects.toMatchObject({ code: 'model-refused' });
  await expect(ensureModel('chat', workshop, `${best}:Q3_K_S`)).rejects.toThrow('has no Q3_K_S GGUF file');
  expect(await findModel('chat', workshop, 'smollm3-3b')).toBeUndefined();
});

test('fetches the named type from a repository, with all its shards', async () => {
  const shards = { 'Q8_0/m-Q8_0-00002-of-00002.gguf': 'two', 'Q8_0/m-Q8_0-00001-of-00002.gguf': 'one' };
  const { workshop } = await startHub({
    'me/mine': { 'mmproj-Q8_0.gguf': 'x', 'm-Q4_K_M.gguf': 'x', ...shards },
  });
  const { name, path } = await ensureModel('chat', workshop, 'me/mine:q8_0');
  expect(name).toBe('me/mine:q8_0');
  expect(await readFile(path, 'utf8')).toBe('one');
  expect(await readFile(path.replace('00001', '00002'), 'utf8')).toBe('two');
});

test('lays out a ready embedder with its pooling', async () => {
  const files = { 'onnx/model.onnx': 'onnx', 'onnx/model_int8.onnx': 'x', 'tokenizer.json': '{}' };
  const { workshop } = await startHub({ 'Xenova/bge-small-zh-v1.5': files });
  const model = await ensureModel('embedding', workshop);
  expect(model).toMatchObject({ name: 'bge-small-zh-v1.5', pooling: 'cls' });
  expect(await readdir(model.path)).toEqual(['model.onnx', 'openmic.json', 'tokenizer.json']);
  expect(await findModel('embedding', workshop)).toEqual(model);
});

test('fetches a cached model again when its file has been cut short', async () => {
  const { workshop } = await startHub(both);
  await truncate((await ensureModel('chat', workshop)).path, 10);
  expect(await findModel('chat', workshop)).toBeUndefined();
  expect(await readFile((await ensureModel('chat', workshop)).path, 'utf8')).toBe(weights);
});

test('refuses to start a download that the disk cannot hold', async () => {
  const hub = await startHub({});
  hub.intercept = (_, response) =>
    !!response.end(JSON.stringify([{ type: 'file', path: 'a-Q4_K_M.gguf', size: 9e15 }]));
  await expect(ensureModel('chat', hub.workshop)).rejects.toMatchObject({ code: 'disk-full' });
  expect(hub.requests).toHaveLength(1);
});

test('shares one download between processes, and finishes it when the first is killed', async () => {
  const hub = await startHub(both);
  const { workshop } = hub;
  hub.intercept = (path, response) =>
    path.includes('/resolve/') && (response.write(weights.slice(0, 20_000)), true);
  const first = spawn(process.execPath, [
    '--eval',
    `import(process.argv[1]).then(({ ensureModel }) => ensureModel('chat', { ...JSON.parse(process.argv[2]), notify() {}, progress() {} }))`,
    join(import.meta.dirname, 'index.ts'),
    JSON.stringify(workshop),
  ]);
  onTestFinished(() => void first.kill());
  const part = join(
    workshop.cacheDirectory,
    'downloads/chat-qwen3-4b-instruct-2507/files/a-Q4_K_M.gguf.part',
  );
  await vi.waitFor(async () => expect((await stat(part)).size).toBe(20_000), 60_000);
  hub.intercept = undefined;

  const others = Promise.all([ensureModel('chat', workshop), ensureModel('chat', workshop)]);
  await vi.waitUntil(() => workshop.notices.length === 2, 60_000);
  first.kill('SIGKILL');
  for (const { path } of await others) expect(await readFile(path, 'utf8')).toBe(weights);
  const ranges = hub.requests.filter(({ path }) => path.includes('/resolve/')).map(({ range }) => range);
  expect(ranges).toEqual([undefined, 'bytes=20000-']);
  expect(workshop.notices.at(-1)).toContain('30 kB left of 50 kB');
  expect(await readdir(join(workshop.cacheDirectory, 'downloads'))).toEqual([]);
});
