import { startGenuineRedis } from '@openmic/servers/genuine-redis';
import { serverForTests, sharedWorkshop as workshop } from '@openmic/servers/test-server';
import { temporaryFolder } from '@openmic/toolbox/test-workshop';
import { expect, test } from 'vitest';
import { Rehearsal } from '../testing/rehearsal.ts';
import { describeRedisBlackboard, password } from './redis-blackboard-contract.ts';
import { RedisBlackboard } from './redis-blackboard.ts';

describeRedisBlackboard(
  'Redis',
  serverForTests((options) => startGenuineRedis({ ...options, password })),
);

const start = async (options: { withoutJson?: boolean; settings?: string[] }) =>
  startGenuineRedis({ directory: await temporaryFolder(), workshop, ...options });

test('a Redis without the JSON module is refused at the start', async () => {
  await using server = await start({ withoutJson: true });
  await expect(RedisBlackboard.connect({ url: server.url })).rejects.toMatchObject({
    code: 'redis-without-json',
  });
});

test('settings that can lose a show are named', async () => {
  await using server = await start({ settings: ['appendfsync everysec', 'maxmemory-policy allkeys-lru'] });
  await using blackboard = await RedisBlackboard.connect({ url: server.url });
  expect(await blackboard.durabilityWarnings()).toEqual([
    expect.stringContaining('appendfsync everysec'),
    expect.stringContaining('maxmemory-policy allkeys-lru'),
  ]);
});

test('tells how full a Redis with a limit is', async () => {
  await using limited = await start({ settings: ['maxmemory 64mb'] });
  await using unlimited = await start({ settings: [] });
  await using first = await RedisBlackboard.connect({ url: limited.url });
  await using second = await RedisBlackboard.connect({ url: unlimited.url });
  expect(await first.memoryShare()).toSatisfy((share) => share > 0.001 && share < 0.5);
  expect(await second.memoryShare()).toBeUndefined();
});

test('a full Redis refuses a save, and keeps no part of it', async () => {
  await using server = await start({ settings: ['maxmemory 1'] });
  await using blackboard = await RedisBlackboard.connect({ url: server.url });
  await expect(blackboard.saveIfUnchanged(new Rehearsal().show)).rejects.toMatchObject({
    code: 'redis-refused',
    retryable: true,
  });
  expect(await blackboard.countOpen()).toBe(0);
});

test('a user that may touch only the prefix, with only the commands needed, can do everything', async () => {
  const commands =
    'ping multi exec eval exists del incr json.get json.set sadd srem smembers scard zadd zrem zrange zscore';
  const grants = commands.replaceAll(/\S+/g, '+$&');
  await using server = await start({ settings: [`user manager on >${password} ~{openmic}:* ${grants}`] });
  await using blackboard = await RedisBlackboard.connect({
    url: server.url,
    username: 'manager',
    password,
    retentionMs: 1,
  });
  const stage = new Rehearsal();
  await blackboard.saveIfUnchanged(stage.show);
  expect([await blackboard.openIds(), await blackboard.countOpen()]).toEqual([[stage.show.id], 1]);
  stage.playOut();
  await blackboard.saveIfUnchanged({ ...stage.show, revision: 2 });
  expect((await blackboard.list({ limit: 1 })).shows).toHaveLength(1);
  expect(await blackboard.deleteIfExpired(stage.show.id, 1e13, async () => undefined)).toBe(true);
  expect(await blackboard.durabilityWarnings()).toEqual([]);
});
