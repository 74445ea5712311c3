import { setTimeout as sleep } from 'node:timers/promises';
import { describeBus } from '@openmic/actor/contract';
import { Persona, Report, roles } from '@openmic/protocol';
import { expect, test, vi } from 'vitest';
import { ensureStreams, keepStreams, NatsBus } from './index.ts';
import { brokerForTests, eventually, never, startAudience, turnOf, yes } from './test-broker.ts';

const { server, login, manage } = brokerForTests();

describeBus('NATS', async () => {
  const [writer, coach] = [new NatsBus(await login('writer')), new NatsBus(await login('coach'))];
  // The contract's one worker takes for two roles, which no single login may.
  const takeAsWriter = writer.take.bind(writer);
  writer.take = (role, signal) => (role === 'coach' ? coach.take(role, signal) : takeAsWriter(role, signal));
  return {
    manager: new NatsBus(await manage()),
    worker: writer,
    [Symbol.asyncDispose]: async () => undefined,
  };
});

test('managers that start together leave one durable for each role, which the monitor shows', async () => {
  await Promise.all([manage(), manage(), manage()]);
  const manager = await manage({ ackWaitMs: 7000 });
  const { config } = await manager.admin.consumers.info('openmic_turns_qa', 'qa');
  expect(config.ack_wait).toBe(7e9);
  const state: any = await (await fetch(`${server().monitorUrl}/jsz?acc=openmic&consumers=true`)).json();
  const durables = state.account_details[0].stream_detail.flatMap((stream: any) =>
    (stream.consumer_detail ?? []).map(({ name }: any) => `${stream.name} ${name}`),
  );
  expect(new Set(durables)).toEqual(new Set(roles.map((role) => `openmic_turns_${role} ${role}`)));
});

test('`holds` is exact with thousands queued, whatever their ids', async () => {
  const bus = new NatsBus(await manage());
  const ids = ['a.b', 'a b', '房', ...Array.from({ length: 3000 }, (_, at) => `a-${at}`)];
  for (let at = 0; at < ids.length; at += 200)
    await Promise.all(ids.slice(at, at + 200).map((id) => bus.send(turnOf(id))));
  const worker = new NatsBus(await login('audience'));
  const [first, second] = [await worker.take('audience', never), await worker.take('audience', never)];
  await second!.acknowledge();
  await eventually(async () => expect(await bus.holds(second!.turn)).toBe(false));
  const asked = [first!.turn.turnId, '房', 'a-0', 'a-2999', 'a-3000', '*', '>', 'a', ''];
  const held = await Promise.all(asked.map((id) => bus.holds(turnOf(id))));
  expect(asked.filter((_, at) => held[at])).toEqual(['a.b', '房', 'a-0', 'a-2999']);
});

test('`holds` rejects while the broker is away, is true after a restart, and false after a wipe', async () => {
  const bus = new NatsBus(await login('manager', { timeoutMs: 2000 }));
  await manage();
  const turn = turnOf('a-1');
  await bus.send(turn);
  await server().stop();
  await expect(bus.holds(turn)).rejects.toMatchObject({ code: 'nats-unavailable', retryable: true });
  await server().start();
  expect(await eventually(() => bus.holds(turn))).toBe(true);
  await server().wipe();
  expect(await eventually(() => bus.holds(turn))).toBe(false);
});

test('a worker waits through missing streams and a wipe, and the manager makes the streams again', async () => {
  const onFault = vi.fn();
  const worker = new NatsBus(await login('audience', { onFault }));
  const first = worker.take('audience', never);
  await eventually(() => expect(onFault).toHaveBeenCalled());
  const manager = await login('manager');
  await using _keeping = await keepStreams(manager, { everyMs: 100 });
  const bus = new NatsBus(manager);
  await bus.send(turnOf('a-1'));
  const stale = await first;

  const second = worker.take('audience', never);
  await server().wipe();
  await eventually(() => bus.send(turnOf('a-2')));
  expect((await second)?.turn.turnId).toBe('a-2');
  // Both turns were the first of their stream.
  await stale!.acknowledge();
  await ensureStreams(manager);
  expect(await bus.holds(turnOf('a-2'))).toBe(true);
});

test('a worker stops waiting at once while the broker is away', async () => {
  await manage();
  const stop = new AbortController();
  const waiting = new NatsBus(await login('audience')).take('audience', stop.signal);
  await server().stop('SIGKILL');
  stop.abort();
  expect(await waiting).toBeUndefined();
});

test("a dead worker's turn goes to another", async () => {
  await new NatsBus(await manage({ ackWaitMs: 300 })).send(turnOf('a-1'));
  const dying = await login('audience');
  await new NatsBus(dying).take('audience', never);
  await dying.client.close();
  expect((await new NatsBus(await login('audience')).take('audience', never))?.turn.turnId).toBe('a-1');
});

test('with slow turns and a queue far longer than the broker waits, each turn is delivered once', async () => {
  const ackWaitMs = 1500;
  const manager = await manage({ ackWaitMs });
  const bus = new NatsBus(manager);
  using _serving = bus.serveReports(async () => yes);
  const ids = Array.from({ length: 12 }, (_, at) => `a-${at}`);
  for (const id of ids) await bus.send(turnOf(id));
  const worked: string[] = [];
  // The second slot is idle at the end, so it would be given the last turn if that were let go.
  startAudience(
    new NatsBus(await login('audience')),
    async (_, { turnId }) => {
      worked.push(turnId);
      await sleep(turnId === 'a-11' ? ackWaitMs * 2 : ackWaitMs / 2);
      return Persona.create();
    },
    { concurrency: 2 },
  );
  await eventually(async () => expect(await bus.holds(turnOf('a-11'))).toBe(false));
  expect(worked.toSorted()).toEqual(ids.toSorted());
  const { delivered } = await manager.admin.consumers.info('openmic_turns_audience', 'audience');
  expect(delivered.consumer_seq).toBe(ids.length);
});

test('a turn outlasts a manager that is away at its claim, and again at its answer', async () => {
  const bus = new NatsBus(await manage());
  const onFault = vi.fn();
  const answers: Report[] = [];
  const serve = () =>
    bus.serveReports(async (report) => {
      if (report.answer) answers.push(report);
      return yes;
    });
  const handler = vi.fn(async () => {
    serving[Symbol.dispose]();
    return Persona.create();
  });
  const worker = new NatsBus(await login('audience'), { postponeMs: 100 });
  const report = vi.spyOn(worker, 'report');
  startAudience(worker, handler, { onFault });
  await bus.send(turnOf('a-1'));
  await eventually(() => expect(onFault.mock.calls[0]).toMatchObject([{ code: 'no-manager' }]));
  expect(await bus.holds(turnOf('a-1'))).toBe(true);

  const serving = serve();
  await eventually(() =>
    expect(report.mock.calls.filter(([{ answer }]) => answer).length).toBeGreaterThan(8),
  );
  using _back = serve();
  await eventually(async () => expect(await bus.holds(turnOf('a-1'))).toBe(false));
  expect([handler.mock.calls.length, answers.length]).toEqual([1, 1]);
});

test('a report with no role is not sent', async () => {
  await expect(new NatsBus(await login('qa')).report(Report.create())).rejects.toThrow('no role');
});
