import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { credentials, makeClientConstructor } from '@grpc/grpc-js';
import { service as healthService } from 'grpc-health-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Stores } from '../testing/stores.ts';
import { clientOf, serve } from '../testing/test-api.ts';
import { isLoopback } from '@openmic/settings';

const run = promisify(execFile);
const token = 'a-long-test-token';

function healthOf({ address }: { address: string }) {
  const Health = makeClientConstructor(healthService, 'Health');
  const client = new Health(address, credentials.createInsecure(), { 'grpc.enable_http_proxy': 0 });
  onTestFinished(() => client.close());
  return (service = '') =>
    new Promise((resolve) =>
      client.Check!({ service }, (error: Error, reply: any) => resolve(error ?? reply.status)),
    );
}

test('only loopback may go without a token', async () => {
  expect(['localhost', '127.0.0.1', '127.8.0.1', '::1'].filter((host) => !isLoopback(host))).toEqual([]);
  expect(
    ['0.0.0.0', '::', '', '192.0.2.1', '127.0.0.1.example', 'localhost.example'].filter(isLoopback),
  ).toEqual([]);
  await expect(serve(await Stores.open(), { host: '0.0.0.0', token: '' })).rejects.toThrow('needs a token');
});

test('with a token, calls and streams need it and health does not', async () => {
  const stores = await Stores.open();
  const server = await serve(stores, { token });
  const { id } = await clientOf(server, { token }).create({ topic: '租房' });
  for (const wrong of [undefined, 'a', `${token}x`]) {
    const client = clientOf(server, { token: wrong });
    for (const call of [() => client.create({ topic: '加班' }), () => client.watch(id).next()])
      await expect(call()).rejects.toMatchObject({ status: 'UNAUTHENTICATED', code: 'wrong-token' });
  }
  expect(await stores.blackboard.openIds()).toEqual([id]);
  expect(await healthOf(server)()).toBe('SERVING');
});

test('health follows the blackboard, and turns before a shutdown while calls are still served', async () => {
  const stores = await Stores.open();
  const server = await serve(stores, { drainMs: 3000 });
  const health = healthOf(server);
  const patiently = { timeout: 60_000 };
  const count = vi.spyOn(stores.blackboard, 'countOpen').mockRejectedValue(new Error('It is down.'));
  await expect.poll(() => health(), patiently).toBe('NOT_SERVING');
  expect(await health('liveness')).toBe('SERVING');
  count.mockResolvedValue(0);
  await expect.poll(() => health(), patiently).toBe('SERVING');
  const hanging = Promise.withResolvers<number>();
  count.mockReturnValueOnce(hanging.promise);
  await expect.poll(() => health(), patiently).toBe('NOT_SERVING');
  hanging.resolve(0);
  await expect.poll(() => health(), patiently).toBe('SERVING');

  const stopped = server[Symbol.asyncDispose]();
  expect(await health('openmic.v1.ShowService')).toBe('NOT_SERVING');
  await stopped;
});

test('a tool with no protos makes a show through reflection', async () => {
  const { address } = await serve(await Stores.open(), { token });
  const buf = join(import.meta.dirname, '../../../../node_modules/.bin/buf');
  const order = { topic: '租房', temperature: 0, limits: { roundLimit: 4 } };
  const flags = [
    '--protocol',
    'grpc',
    '--http2-prior-knowledge',
    '-d',
    JSON.stringify({ order, idempotency_key: 'k' }),
  ];
  const call = (...more: string[]) =>
    run(buf, ['curl', ...flags, ...more, `http://${address}/openmic.v1.ShowService/CreateShow`]);
  const header = `authorization: Bearer ${token}`;
  const { stdout } = await call('-H', header, '--reflect-header', header);
  expect(JSON.parse(stdout).show).toMatchObject({
    status: 'STATUS_RUNNING',
    roundLimit: 4,
    brief: { topic: '租房' },
  });
  await expect(call('-H', header)).rejects.toThrow(/token/);
});

test('over TLS each end checks the other', async () => {
  const stores = await Stores.open();
  const certify = async (name: string) => {
    const [certFile, keyFile] = [join(stores.folder, `${name}.crt`), join(stores.folder, `${name}.key`)];
    const flags = `-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -addext subjectAltName=DNS:localhost,IP:127.0.0.1`;
    await run('openssl', ['req', '-x509', ...flags.split(' '), '-out', certFile, '-keyout', keyFile]);
    return { certFile, keyFile };
  };
  const [ours, theirs] = [await certify('server'), await certify('client')];
  const server = await serve(stores, { tls: { ...ours, clientCaFile: theirs.certFile } });
  const caFile = ours.certFile;
  for (const address of [server.address, server.address.replace('127.0.0.1', 'localhost')])
    expect((await clientOf({ address }, { tls: { caFile, ...theirs } }).list()).shows).toEqual([]);
  for (const tls of [undefined, theirs, { caFile }])
    await expect(clientOf(server, { tls, patienceMs: 500 }).list()).rejects.toMatchObject({
      code: 'server-unreachable',
    });
  await expect(serve(stores, { tls: { ...ours, keyFile: theirs.keyFile } })).rejects.toThrow('TLS files');
});

test('a port that is taken is named', async () => {
  const stores = await Stores.open();
  const { address } = await serve(stores);
  await expect(serve(stores, { port: Number(address.split(':')[1]) })).rejects.toThrow(
    `Cannot listen on ${address}`,
  );
});

test('a server that accepts and never answers is given up on by its address', async () => {
  const silent = createServer((socket) => onTestFinished(() => void socket.destroy())).unref();
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void silent.close());
  const address = `127.0.0.1:${(silent.address() as AddressInfo).port}`;
  const client = clientOf({ address }, { patienceMs: 600 });
  for (const call of [() => client.get('a'), () => client.watch('a').next(), () => client.delete('a')])
    await expect(call()).rejects.toMatchObject({
      code: 'server-unreachable',
      message: expect.stringContaining(address),
    });
});
