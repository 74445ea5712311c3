import { expect, test } from 'vitest';
import { describeSecretBlackboard } from './secret-blackboard-contract.ts';
import { MemorySecretBlackboard } from './secret-blackboard.ts';

describeSecretBlackboard('Memory', async () => ({
  secrets: new MemorySecretBlackboard(),
  [Symbol.asyncDispose]: async () => undefined,
}));

test('a long-running service forgets its oldest turns', async () => {
  const secrets = new MemorySecretBlackboard();
  for (let turn = 0; turn <= 100; turn++)
    await secrets.post({ turnId: `a-${turn}`, attempt: 1 }, { candidates: [] });
  expect([
    await secrets.read({ turnId: 'a-0', attempt: 1 }),
    await secrets.read({ turnId: 'a-1', attempt: 1 }),
  ]).toEqual([undefined, { candidates: [] }]);
});
