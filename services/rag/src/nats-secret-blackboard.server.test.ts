import { SecretNote } from '@openmic/protocol';
import { startNats } from '@openmic/servers/nats';
import { serverForTests } from '@openmic/servers/test-server';
import { expect, test } from 'vitest';
import { NatsSecretBlackboard } from './nats-secret-blackboard.ts';
import { describeSecretBlackboard } from './secret-blackboard-contract.ts';

const server = serverForTests(startNats);
const open = () => NatsSecretBlackboard.open({ ...server().optionsOf('rag'), timeoutMs: 3000 });
const key = { turnId: 'a-1', attempt: 1 };
const noteOf = (text: string) => SecretNote.fromPartial({ candidates: [{ text }] });

describeSecretBlackboard('NATS', async () => {
  await server().wipe();
  const secrets = await open();
  return { secrets, [Symbol.asyncDispose]: () => secrets[Symbol.asyncDispose]() };
});

test('a post waits for a broker that is away, and makes the stream again after a wipe', async () => {
  await using secrets = await open();
  await server().stop('SIGKILL');
  await Promise.all([secrets.post(key, noteOf('段子')), server().wipe()]);
  expect(await secrets.read(key)).toEqual(noteOf('段子'));
});

test('a stopped turn does not wait for the broker', async () => {
  await using secrets = await open();
  await server().stop('SIGKILL');
  await expect(secrets.post(key, noteOf('段子'), AbortSignal.abort())).rejects.toThrow('aborted');
  await server().start();
});

test('an oversized note fails at once', async () => {
  await using secrets = await open();
  await expect(secrets.post(key, noteOf('长'.repeat(400_000)))).rejects.toMatchObject({ code: 'oversized' });
});

test("no other service's login opens it", async () => {
  await expect(NatsSecretBlackboard.open(server().optionsOf('manager'))).rejects.toMatchObject({
    code: 'nats-refused',
  });
});
