import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { temporaryFolder } from '@openmic/toolbox/test-workshop';
import { expect, onTestFinished, test, vi } from 'vitest';
import { freePorts } from './free-ports.ts';
import { supervise } from './supervise.ts';

/** A server that answers with its process id. */
async function tinyServer() {
  const [port] = await freePorts(1);
  const code = `require('http').createServer((_, r) => r.end(String(process.pid))).listen(${port}, '127.0.0.1')`;
  const url = `http://127.0.0.1:${port}`;
  return {
    name: 'tiny',
    url,
    program: process.execPath,
    args: ['-e', code],
    directory: await temporaryFolder(),
  };
}

const pidAt = async (url: string) => (await fetch(url, { headers: { connection: 'close' } })).text();

test.each(['SIGTERM', 'SIGKILL'] as const)('after %s a server is gone, and starts again', async (signal) => {
  const tiny = await tinyServer();
  await using server = await supervise({ ...tiny, ready: async () => (await pidAt(tiny.url)) !== '' });
  const first = await pidAt(server.url);
  await server.start();
  expect(await pidAt(server.url)).toBe(first);
  await server.stop(signal);
  await expect(pidAt(server.url)).rejects.toThrow('fetch failed');
  await server.start();
  expect(await pidAt(server.url)).not.toBe(first);
});

test('a server that ends as it starts is reported with its last words', async () => {
  const broken = { ...(await tinyServer()), program: '/bin/sh', args: ['-c', 'echo No such option. >&2'] };
  await expect(supervise({ ...broken, ready: async () => false })).rejects.toMatchObject({
    code: 'server-failed',
    message: 'tiny ended as it started.\nNo such option.',
  });
});

test('a server dies with a parent that is killed', async () => {
  const tiny = await tinyServer();
  const code = `
    import { supervise } from ${JSON.stringify(new URL('supervise.ts', import.meta.url).href)};
    await supervise({ ...${JSON.stringify(tiny)}, ready: async () => (await fetch('${tiny.url}')).ok });
    console.log('ready');`;
  const parent = spawn(process.execPath, ['--input-type=module', '-e', code]);
  onTestFinished(() => void parent.kill('SIGKILL'));
  await once(parent.stdout, 'data');
  await pidAt(tiny.url);
  parent.kill('SIGKILL');
  await vi.waitFor(() => expect(pidAt(tiny.url)).rejects.toThrow('fetch failed'), 60_000);
});

test('no port is given twice', async () => {
  const ports = (await Promise.all([freePorts(400), freePorts(400)])).flat();
  expect(new Set(ports).size).toBe(800);
});
