import { expect, test } from 'vitest';
import type { TurnContext } from '@openmic/actor';
import { Effort, Fields, type Inputs, type Task } from '@openmic/protocol';
import { shortOutline } from './outline.ts';

test('a small director holds no audition, even at high effort', async () => {
  const inputs = Fields.fromPartial({
    brief: { topic: '租房', minSeconds: 30, maxSeconds: 60, effort: Effort.HIGH },
    persona: {},
  }) as Inputs<Task.OUTLINE>;
  const bit = { subtopic: '押金', premise: '要不回押金', bridge: '倒贴' };
  const asked: string[] = [];
  const turn = {
    async ask({ name, schema }) {
      asked.push(name);
      return schema.parse({ flaw: '要面子', bits: [bit, bit], plant: '钥匙', title: '退租' });
    },
  } as TurnContext;
  expect(await shortOutline(inputs, turn)).toMatchObject({ flaw: '要面子', sketch: [], speaker: '' });
  expect(asked).toEqual(['outline']);
});
