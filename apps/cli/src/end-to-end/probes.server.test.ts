import { once } from 'node:events';
import { createServer } from 'node:net';
import { freePorts } from '@openmic/servers/free-ports';
import { startNats } from '@openmic/servers/nats';
import { serverForTests } from '@openmic/servers/test-server';
import { expect, test } from 'vitest';
import { startCreator } from './creator.ts';

const nats = serverForTests(startNats);
const patience = { timeout: 60_000 };

async function writerEnv() {
  const [port] = await freePorts(1);
  const { user, password } = nats().optionsOf('writer');
  const env = {
    NATS_URL: nats().url,
    NATS_USER: user,
    NATS_PASSWORD: password,
    OPENMIC_PROBE_LISTEN: `127.0.0.1:${port}`,
  };
  return { env, port };
}

test('a worker is live throughout, started once the broker answers, and ready only while it does', async () => {
  await using creator = await startCreator();
  const { env, port } = await writerEnv();
  const statuses = () =>
    Promise.all(
      ['livez', 'startupz', 'readyz?verbose', 'metrics'].map(
        async (path) => (await fetch(`http://127.0.0.1:${port}/${path}`)).status,
      ),
    );

  await nats().stop();
  const { child, outcome } = creator.spawn(['serve', 'writer'], env);
  await expect.poll(statuses, patience).toEqual([200, 503, 503, 404]);
  await nats().start();
  await expect.poll(statuses, patience).toEqual([200, 200, 200, 404]);
  await nats().stop();
  await expect.poll(statuses, patience).toEqual([200, 200, 503, 404]);
  await nats().start();
  await expect.poll(statuses, patience).toEqual([200, 200, 200, 404]);

  child.kill('SIGTERM');
  expect((await outcome).code).toBe(0);
});

test('a probe port that is taken stops the service, naming the address', async () => {
  await using creator = await startCreator();
  const { env, port } = await writerEnv();
  await using taken = createServer().listen(port, '127.0.0.1');
  await once(taken, 'listening');

  const { code, stderr } = await creator.run(['serve', 'writer'], { env });
  expect(stderr).toContain(`Cannot listen on 127.0.0.1:${port}`);
  expect(code).toBe(1);
});
