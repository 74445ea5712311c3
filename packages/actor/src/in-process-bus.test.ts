import { Task, Turn } from '@openmic/protocol';
import { expect, test } from 'vitest';
import { describeBus } from './bus-contract.ts';
import { InProcessBus } from './in-process-bus.ts';

describeBus('The in-process bus', async () => {
  const bus = new InProcessBus();
  return { manager: bus, worker: bus, [Symbol.asyncDispose]: async () => undefined };
});

test("a worker shares no object with the manager's show", async () => {
  const bus = new InProcessBus();
  const turn = Turn.fromPartial({ task: Task.PROFILE, fields: { brief: { topic: '租房' } } });
  await bus.send(turn);
  const delivery = await bus.take('audience', new AbortController().signal);
  delivery!.turn.fields!.brief!.topic = '加班';
  expect(turn.fields!.brief!.topic).toBe('租房');
});
