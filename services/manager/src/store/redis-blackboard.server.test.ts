import { startRedis } from '@openmic/servers/redis';
import { serverForTests } from '@openmic/servers/test-server';
import { describeRedisBlackboard, password } from './redis-blackboard-contract.ts';

describeRedisBlackboard(
  'Kvrocks',
  serverForTests((options) => startRedis({ ...options, password })),
);
