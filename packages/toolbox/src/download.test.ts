import { createHash, randomBytes } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { type Download, download } from './download.ts';
import { serve, temporaryFolder } from './test-workshop.ts';

const content = randomBytes(100_000);
const checksum = { kind: 'sha256', hex: createHash('sha256').update(content).digest('hex') } as const;

async function setUp(listener: RequestListener, overrides: Partial<Download> = {}) {
  const ranges: (string | undefined)[] = [];
  const url = await serve((request, response) => {
    ranges.push(request.headers.range);
    listener(request, response);
  });
  const path = join(await temporaryFolder(), 'weights');
  const file: Download = {
    url,
    path,
    size: content.length,
    checksum,
    hint: 'Use a mirror.',
    retryMs: 1,
    ...overrides,
  };
  return {
    file,
    ranges,
    saved: async () => (await readFile(path)).equals(content),
    left: () => readdir(dirname(path)),
  };
}

/** Honours Range, and goes silent or hangs up after `limit` bytes. */
function sender(limit = Infinity, afterwards: 'hang up' | 'stall' = 'hang up'): RequestListener {
  return (request, response) => {
    const start = Number(/\d+/.exec(request.headers.range ?? '') ?? 0);
    if (start >= content.length) return void response.writeHead(416).end();
    if (start > 0)
      response.writeHead(206, { 'content-range': `bytes ${start}-${content.length - 1}/${content.length}` });
    if (start + limit >= content.length) return void response.end(content.subarray(start));
    response.write(content.subarray(start, start + limit), () => {
      if (afterwards === 'hang up') setTimeout(() => response.destroy(), 50);
    });
  };
}

test('goes on from where each dropped connection stopped, however many there are', async () => {
  const { file, ranges, saved, left } = await setUp(sender(10_000));
  await download(file);
  expect(await saved()).toBe(true);
  expect(ranges.length).toBeGreaterThanOrEqual(10);
  expect(ranges.at(-1)).toBe('bytes=90000-');
  expect(await left()).toEqual(['weights']);
});

test('reconnects when the server goes silent', async () => {
  const { file, ranges, saved } = await setUp(sender(60_000, 'stall'), { stallMs: 500 });
  await download(file);
  expect(await saved()).toBe(true);
  expect(ranges).toContain('bytes=60000-');
});

test('keeps a cancelled download under another name and resumes it', async () => {
  const { file, ranges, saved, left } = await setUp(sender(60_000, 'stall'));
  const cancel = new AbortController();
  const onProgress = (bytes: number) => bytes === 60_000 && cancel.abort(new Error('cancelled'));
  await expect(download({ ...file, signal: cancel.signal, onProgress })).rejects.toThrow('cancelled');
  expect(await left()).toEqual(['weights.part']);
  await download(file);
  expect(await saved()).toBe(true);
  expect(ranges).toEqual([undefined, 'bytes=60000-']);
});

test('starts again when the server ignores Range', async () => {
  const { file, ranges, saved } = await setUp((_, response) => response.end(content));
  await writeFile(`${file.path}.part`, content.subarray(0, 500));
  await download(file);
  expect(await saved()).toBe(true);
  expect(ranges).toEqual(['bytes=500-']);
});

test.for([500, 200_000])('throws away a part of %i bytes from another version of the file', async (size) => {
  const { file, saved } = await setUp(sender());
  await writeFile(`${file.path}.part`, randomBytes(size));
  await download(file);
  expect(await saved()).toBe(true);
});

test('accepts a complete part of a file whose size was not published', async () => {
  const { file, saved } = await setUp(sender(), { size: undefined });
  await writeFile(`${file.path}.part`, content);
  await download(file);
  expect(await saved()).toBe(true);
});

test('never keeps a file with the wrong checksum', async () => {
  const { file, left } = await setUp((_, response) => response.end(Buffer.alloc(content.length)));
  await expect(download(file)).rejects.toMatchObject({ code: 'download-corrupt' });
  expect(await left()).toEqual([]);
});

test.for([
  { status: 503, requests: 4 },
  { status: 429, requests: 4 },
  { status: 404, requests: 1 },
])('gives up on HTTP $status after $requests requests', async ({ status, requests }) => {
  const { file, ranges } = await setUp((_, response) => response.writeHead(status).end());
  await expect(download(file)).rejects.toMatchObject({
    code: 'download-failed',
    status,
    hint: 'Use a mirror.',
  });
  expect(ranges).toHaveLength(requests);
});

test('gives up on a server that ignores Range and always stops at the same place', async () => {
  const { file } = await setUp((_, response) => response.end(content.subarray(0, 500)));
  await expect(download(file)).rejects.toThrow('sent only part of weights');
});

test('does not take the token along to the host that it is redirected to', async () => {
  const tokens: (string | undefined)[] = [];
  const fileHost = await serve((request, response) => {
    tokens.push(request.headers.authorization);
    response.end(content);
  });
  const { file } = await setUp((request, response) => {
    tokens.push(request.headers.authorization);
    response.writeHead(302, { location: fileHost }).end();
  });
  await download({ ...file, token: 'hf_secret_token' });
  expect(tokens).toEqual(['Bearer hf_secret_token', undefined]);
});
