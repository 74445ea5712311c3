import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { freePorts } from '@openmic/servers/free-ports';
import { startNats } from '@openmic/servers/nats';
import { loopbackCertificate } from '@openmic/servers/test-proxy';
import { sharedWorkshop as workshop } from '@openmic/servers/test-server';
import { temporaryFolder } from '@openmic/toolbox/test-workshop';
import { expect, test } from 'vitest';
import { type Service, services } from './access/index.ts';
import { connectNats, ensureStreams, NatsBus, type NatsOptions } from './index.ts';
import { never, turnOf } from './test-broker.ts';

const failureOf = (options: NatsOptions) =>
  connectNats(options).then(
    () => expect.unreachable(),
    (error) => error,
  );

test('TLS with client certificates, an awkward password and a prefix carry a turn', async () => {
  const directory = await temporaryFolder();
  const pem = await loopbackCertificate();
  const [certFile, keyFile] = [join(directory, 'cert.pem'), join(directory, 'key.pem')];
  await Promise.all([writeFile(certFile, pem.cert), writeFile(keyFile, pem.key)]);
  const files = { certFile, keyFile, caFile: certFile };
  const password = '$HOME "密码" \\ @:/#,%';
  const passwords = Object.fromEntries(services.map((name) => [name, password])) as Record<Service, string>;
  await using server = await startNats({ directory, workshop, prefix: 'team-2', tls: files, passwords });

  const url = server.url.replace('//', `//team-2-manager:${encodeURIComponent(password)}@`);
  await using manager = await connectNats({ url, service: 'manager', prefix: 'team-2', tls: files });
  const options = { ...server.optionsOf('audience'), user: undefined, tls: pem };
  await using audience = await connectNats(options);
  await ensureStreams(manager);
  await new NatsBus(manager).send(turnOf('a-1'));
  expect((await new NatsBus(audience).take('audience', never))?.turn).toEqual(turnOf('a-1'));

  expect((await failureOf({ ...options, tls: undefined })).message).toContain('certificate');
  expect((await failureOf({ ...options, tls: { ca: pem.ca } })).code).toBe('nats-unavailable');
  const refusal = await failureOf({ ...options, password: 'not-the-password' });
  expect(refusal.code).toBe('nats-refused');
  expect(inspect(refusal)).not.toContain('not-the-password');
});

test('a tls:// address does not fall back to plain text', async () => {
  await using server = await startNats({ directory: await temporaryFolder(), workshop });
  const options = { ...server.optionsOf('qa'), url: server.url.replace('nats:', 'tls:') };
  expect((await failureOf(options)).message).toMatch(/not available: .*tls/);
});

test('an unreachable server is named, and its password is not', async () => {
  const [port] = await freePorts(1);
  const error = await failureOf({ url: `nats://qa:hunter2@127.0.0.1:${port}`, service: 'qa' });
  expect(error).toMatchObject({
    code: 'nats-unavailable',
    message: expect.stringContaining(`127.0.0.1:${port}`),
  });
  expect(inspect(error)).not.toContain('hunter2');
});

test.each(['', 'qa:hunter2@127.0.0.1', 'http://qa:hunter2@127.0.0.1', 'nats://qa:hunter2%@127.0.0.1'])(
  'the address %j is bad input',
  async (url) => {
    const error = await failureOf({ url, service: 'qa' });
    expect(error.code).toBe('bad-input');
    expect(inspect(error)).not.toContain('hunter2');
  },
);
