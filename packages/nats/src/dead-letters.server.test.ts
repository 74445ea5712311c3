import {
  DeadLetter,
  DeadLetterCause,
  DeadLetterKind,
  Persona,
  Receipt,
  Report,
  Task,
  Turn,
} from '@openmic/protocol';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DeadLetters, NatsBus, payloadLimit } from './index.ts';
import { brokerForTests, eventually, never, startAudience, turnOf, yes } from './test-broker.ts';

const { login, manage } = brokerForTests();
const garbage = Uint8Array.of(0xff, 0xff, 0xff);
const answer = Report.fromPartial({ showId: 'a', turnId: 'a-1', role: 'audience', answer: { persona: {} } });

async function startManager() {
  const connection = await manage();
  const bus = new NatsBus(connection);
  const receive = vi.fn(async (_report: Report): Promise<Receipt> => yes);
  const serving = bus.serveReports(receive);
  onTestFinished(() => serving[Symbol.dispose]());
  await connection.client.flush();
  const dead = new DeadLetters(connection, receive);
  const results = () => receive.mock.calls.flat().filter((report) => report.answer ?? report.failure);
  return { connection, bus, receive, results, dead, letters: async () => (await dead.list()).letters };
}

test('a turn that runs out of deliveries leaves the queue, and a retry puts it back', async () => {
  const { bus, dead, letters } = await startManager();
  const worker = new NatsBus(await login('audience'), { mostDeliveries: 3, postponeMs: 1 });
  const turn = turnOf('a-1');
  await bus.send(turn);
  for (let delivery = 1; delivery <= 3; delivery++) await (await worker.take('audience', never))!.postpone!();
  const next = worker.take('audience', never);
  await eventually(async () => expect(await bus.holds(turn)).toBe(false));
  const found = await letters();
  expect(found).toMatchObject([
    {
      cause: DeadLetterCause.EXHAUSTED,
      kind: DeadLetterKind.TURN,
      role: 'audience',
      showId: 'a',
      turnId: 'a-1',
    },
  ]);
  expect(found[0]!.reason).toContain('3 times');

  expect(await dead.retry(found[0]!.id)).toEqual(yes);
  expect((await next)?.turn).toEqual(turn);
  expect(await letters()).toEqual([]);
});

test('what is not a turn for the role is set aside, and the next turn is served', async () => {
  const { connection, bus, dead, letters } = await startManager();
  const messages = [garbage, new Uint8Array(), Turn.encode({ ...turnOf('a-0'), task: Task.REVIEW }).finish()];
  for (const message of messages) await connection.jetstream.publish('openmic.turns.audience.a-0.1', message);
  await bus.send(turnOf('a-1'));
  expect((await new NatsBus(await login('audience')).take('audience', never))?.turn.turnId).toBe('a-1');
  expect(await letters()).toMatchObject(
    messages.map(({ length }) => ({ cause: DeadLetterCause.MALFORMED, bytes: length })),
  );
  await eventually(async () => expect(await bus.holds(turnOf('a-0'))).toBe(false));
  expect([...(await dead.get('1')).payload]).toEqual([...garbage]);
  expect(await dead.retry('1')).toEqual({ accepted: false, reason: 'The message still cannot be read.' });
  expect(await letters()).toHaveLength(3);
});

test('what is not a report is refused and set aside, and the manager goes on', async () => {
  const { receive, letters } = await startManager();
  const audience = await login('audience');
  const reply = await audience.client.request('openmic.reports.audience', garbage, { timeout: 30_000 });
  expect(Receipt.decode(reply.data).accepted).toBe(false);
  expect(await letters()).toMatchObject([
    { cause: DeadLetterCause.MALFORMED, kind: DeadLetterKind.REPORT, role: 'audience' },
  ]);
  expect(await new NatsBus(audience).report(answer)).toEqual(yes);
  expect(receive.mock.calls).toEqual([[answer]]);
});

test('an answer for an unknown show is set aside once, and can be handed in when the show is back', async () => {
  const { receive, dead, letters } = await startManager();
  const unknown = { accepted: false, reason: 'There is no such show.' };
  const worker = new NatsBus(await login('audience'));
  receive
    .mockResolvedValueOnce({ accepted: false, reason: 'The turn is not open.' })
    .mockResolvedValue(unknown);
  await worker.report({ ...answer, turnId: 'a-9' });
  for (const report of [{ ...answer, answer: undefined }, answer, answer])
    expect(await worker.report(report)).toEqual(unknown);
  expect(await letters()).toMatchObject([{ id: '1', cause: DeadLetterCause.UNKNOWN_SHOW, turnId: 'a-1' }]);

  expect(await dead.retry('1')).toEqual(unknown);
  receive.mockResolvedValue(yes);
  expect(await dead.retry('1')).toEqual(yes);
  expect(receive).toHaveBeenLastCalledWith(answer);
  expect(await letters()).toEqual([]);
});

test.each([
  ['turn', DeadLetterKind.TURN, 'x'.repeat(payloadLimit), 0],
  ['answer', DeadLetterKind.REPORT, 'x'.repeat(payloadLimit * 0.6), 1],
])(
  'an oversized %s fails its turn with the reason, and the next is answered',
  async (what, kind, topic, runs) => {
    const { bus, results, dead, letters } = await startManager();
    const handler = vi.fn(async ({ brief }) => Persona.fromPartial({ speaker: brief.topic.repeat(2) }));
    startAudience(new NatsBus(await login('audience')), handler);
    await bus.send(turnOf('a-1', topic));
    await bus.send(turnOf('a-2', 'x'.repeat(payloadLimit * 0.499)));
    await eventually(() => expect(results()).toHaveLength(2));
    const message = expect.stringMatching(new RegExp(`^The ${what} has \\d+ bytes.* at most 1000000`));
    expect(results()[0]).toMatchObject({ answer: undefined, failure: { code: 'oversized', message } });
    expect(results()[1]!.answer!.persona!.speaker).toHaveLength(998_000);
    expect(handler).toHaveBeenCalledTimes(runs + 1);
    expect(await letters()).toMatchObject([
      { cause: DeadLetterCause.OVERSIZED, kind, turnId: 'a-1', reason: message },
    ]);
    expect((await dead.retry('1')).accepted).toBe(false);
  },
);

test('letters come in pages past discarded ones, and an unknown id is bad input', async () => {
  const { dead } = await startManager();
  const qa = await login('qa');
  for (let count = 0; count < 5; count++) await qa.jetstream.publish('openmic.dead.qa', garbage);
  await dead.discard('2');
  const first = await dead.list({ limit: 2 });
  const second = await dead.list({ limit: 2, after: first.next });
  expect([first, second]).toMatchObject([
    { letters: [{ id: '1' }, { id: '3' }] },
    { letters: [{ id: '4' }, { id: '5' }], next: undefined },
  ]);
  for (const id of ['2', '99', '0', '', 'x']) {
    await expect(dead.discard(id)).rejects.toMatchObject({ code: 'bad-input' });
    await expect(dead.retry(id)).rejects.toMatchObject({ code: 'bad-input' });
  }
});

test("a service's oldest letters make room for its newest, and another's stay", async () => {
  const { dead } = await startManager();
  const [coach, qa] = [await login('coach'), await login('qa')];
  await coach.jetstream.publish('openmic.dead.coach', garbage);
  await Promise.all(Array.from({ length: 1005 }, () => qa.jetstream.publish('openmic.dead.qa', garbage)));
  expect((await dead.list({ limit: 2 })).letters).toMatchObject([{ id: '1' }, { id: '7' }]);
});

test('a retry does not let an agent speak for another role', async () => {
  const { bus, dead, receive } = await startManager();
  const qa = await login('qa');
  for (const [kind, payload] of [
    [DeadLetterKind.REPORT, Report.encode(answer).finish()],
    [DeadLetterKind.TURN, Turn.encode(turnOf('a-1')).finish()],
  ] as const) {
    const letter = DeadLetter.fromPartial({ kind, payload, role: 'audience' });
    const { seq } = await qa.jetstream.publish('openmic.dead.qa', DeadLetter.encode(letter).finish());
    await dead.retry(String(seq));
  }
  expect(receive.mock.calls).toMatchObject([[{ role: 'qa' }]]);
  expect(await bus.holds(turnOf('a-1'))).toBe(false);
});
