import { expect, test } from 'vitest';
import { Probes } from './probes.ts';

test('a service turns unready when a need fails, and for good at shutdown, while it stays live', async () => {
  const stopping = new AbortController();
  const probes = new Probes(stopping.signal);
  await using server = await probes.listen('127.0.0.1', 0);
  const statusOf = async (path: string) => (await fetch(`http://${server.address}${path}`)).status;
  let isUp = (): Promise<boolean> => Promise.reject(new Error('Redis is away.'));
  probes.need(() => isUp());
  probes.markStarted();

  expect(await statusOf('/readyz')).toBe(503);
  isUp = async () => true;
  expect(await statusOf('/readyz')).toBe(200);
  stopping.abort();
  expect(await statusOf('/readyz')).toBe(503);
  expect(await statusOf('/livez')).toBe(200);
});
