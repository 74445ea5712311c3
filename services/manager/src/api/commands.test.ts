import type { OpenMicClient } from '@openmic/client';
import { badInput, OpenMicError } from '@openmic/errors';
import { Aspect, Effort, Status } from '@openmic/protocol';
import { expect, test, vi } from 'vitest';
import { Stores } from '../testing/stores.ts';
import { clientOf, serve } from '../testing/test-api.ts';

const topic = '租房';
type Asked = Partial<Parameters<OpenMicClient['create']>[0]>;

test("an order is filled in with the server's defaults, and keeps what it says", async () => {
  const client = clientOf(
    await serve(await Stores.open(), { defaults: { effort: Effort.LOW, voice: 'zf_xiaoyi' } }),
  );
  expect(await client.create({ topic: ' 租房\n' })).toMatchObject({
    brief: { topic, minSeconds: 180, maxSeconds: 300, temperature: 0.1, effort: Effort.LOW },
    roundLimit: 2,
    tokenCeiling: 200_000,
    renderOptions: { voice: 'zf_xiaoyi', aspect: Aspect.LANDSCAPE },
  });
  expect(
    await client.create({ topic, temperature: 0, effort: Effort.MEDIUM, scriptOnly: true }),
  ).toMatchObject({
    brief: { temperature: 0, effort: Effort.MEDIUM },
    roundLimit: 3,
    renderOptions: undefined,
  });
});

test('a bad order is refused with its cause, and stores nothing', async () => {
  const stores = await Stores.open();
  const checkVoice = () => {
    throw badInput('No such voice.');
  };
  const client = clientOf(await serve(stores, { defaults: { effort: Effort.LOW, checkVoice } }));
  const orders: [Asked, RegExp][] = [
    [{ topic: ' \u200b' }, /topic is empty/],
    [{ topic: '房'.repeat(501) }, /501 characters/],
    [{ style: '冷'.repeat(501) }, /style is too long/],
    [{ avoid: Array.from({ length: 200 }, () => '房东们') }, /avoid is too long/],
    [{ minutes: '11' }, /0.5 to 10/],
    [{ minutes: '长'.repeat(9000) }, /0.5 to 10/],
    [{ temperature: Number.NaN }, /temperature must be/],
    [{ temperature: 2.5 }, /temperature must be/],
    [{ limits: { roundLimit: 0 } }, /round limit must be/],
    [{ limits: { tokenCeiling: 100_000_001 } }, /token ceiling must be/],
    [{ staging: { voice: 'nobody' } }, /No such voice/],
  ];
  for (const [order, cause] of orders) {
    await expect(client.create({ topic, ...order })).rejects.toMatchObject({
      status: 'INVALID_ARGUMENT',
      code: 'bad-input',
      message: expect.stringMatching(cause),
    });
  }
  await expect(client.create({ topic }, { idempotencyKey: 'k'.repeat(201) })).rejects.toThrow('over 200');
  await expect(client.create({ topic: '房'.repeat(30_000) })).rejects.toThrow('larger than max');
  expect(await stores.blackboard.countOpen()).toBe(0);
});

test('one key gives one show on every replica, and is refused with another order', async () => {
  const stores = await Stores.open();
  const clients = [
    clientOf(await serve(stores)),
    clientOf(await serve(stores, { defaults: { effort: Effort.LOW } })),
  ];
  const key = { idempotencyKey: 'once' };
  const shows = await Promise.all([...clients, ...clients].map((client) => client.create({ topic }, key)));
  expect(new Set(shows.map(({ id }) => id)).size).toBe(1);
  expect(stores.sent).toHaveLength(1);
  await expect(clients[1]!.create({ topic: '加班' }, key)).rejects.toMatchObject({
    status: 'ALREADY_EXISTS',
    code: 'key-reused',
  });
});

test('a create whose outcome the server does not know is repeated, and makes one show', async () => {
  const stores = await Stores.open();
  const lost = new OpenMicError('write-unconfirmed', 'No reply.', { retryable: true });
  const save = stores.blackboard.saveIfUnchanged.bind(stores.blackboard);
  vi.spyOn(stores.blackboard, 'saveIfUnchanged').mockImplementationOnce((show) =>
    save(show).then(() => Promise.reject(lost)),
  );
  vi.spyOn(stores.blackboard, 'get').mockRejectedValueOnce(lost);
  const { id } = await clientOf(await serve(stores)).create({ topic });
  expect(await stores.blackboard.openIds()).toEqual([id]);
});

test('past the limit nothing is opened, but a repeat gets its show and a place that frees is given', async () => {
  const stores = await Stores.open();
  const client = clientOf(await serve(stores, { mostOpenShows: 3 }));
  const [done, cancelled] = [await client.create({ topic }), await client.create({ topic })];
  await stores.playOut(done.id);
  await client.cancel(cancelled.id);
  const first = await client.create({ topic }, { idempotencyKey: 'first' });
  const burst = await Promise.allSettled(Array.from({ length: 10 }, () => client.create({ topic })));
  expect(burst.filter(({ status }) => status === 'fulfilled')).toHaveLength(2);

  for (const open of [
    () => client.create({ topic }),
    () => client.resume(cancelled.id),
    () => client.revise(done.id, { note: '短一点' }),
    () => client.render(done.id),
  ]) {
    await expect(open()).rejects.toMatchObject({
      status: 'RESOURCE_EXHAUSTED',
      code: 'too-many-shows',
      retryAfterMs: 5000,
      hint: expect.stringContaining('Try again'),
    });
  }
  expect(await client.create({ topic }, { idempotencyKey: 'first' })).toEqual(first);
  expect((await client.resume(done.id)).status).toBe(Status.APPROVED);
  await client.cancel(first.id);
  expect((await client.resume(cancelled.id)).status).toBe(Status.RUNNING);
});

test('resume leaves a running show as it is, and revise and render wait for its end', async () => {
  const stores = await Stores.open();
  const client = clientOf(await serve(stores));
  const show = await client.create({ topic, staging: { aspect: Aspect.PORTRAIT } });
  expect(await client.resume(show.id)).toEqual(show);
  const busy = { status: 'FAILED_PRECONDITION', code: 'show-busy' };
  await expect(client.revise(show.id, { note: '短一点' })).rejects.toMatchObject(busy);
  await expect(client.render(show.id)).rejects.toMatchObject(busy);
  expect(await client.resume(show.id, { roundLimit: 5 })).toMatchObject({
    roundLimit: 5,
    openTurns: show.openTurns,
  });

  await stores.playOut(show.id);
  await expect(client.revise(show.id, { note: ' ' })).rejects.toThrow('note is empty');
  const both = await Promise.allSettled([1, 2].map(() => client.revise(show.id, { note: '短一点' })));
  expect(both.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  await stores.playOut(show.id);
  expect(await client.render(show.id, { audioOnly: true })).toMatchObject({
    rounds: { length: 2 },
    renderOptions: { aspect: Aspect.PORTRAIT, audioOnly: true },
  });
});

test("a key that is used again after a delete gives turns that the old show's cannot pass for", async () => {
  const stores = await Stores.open();
  const client = clientOf(await serve(stores));
  const deleted = await client.create({ topic }, { idempotencyKey: 'again' });
  await client.delete(deleted.id);
  stores.nowMs += 1;
  const show = await client.create({ topic: '相亲' }, { idempotencyKey: 'again' });
  expect(show.id).toBe(deleted.id);
  expect(show.openTurns[0]!.id).not.toBe(deleted.openTurns[0]!.id);
});

test('pages hold every show once, newest first; one that cannot be read is named and can be deleted', async () => {
  const stores = await Stores.open();
  const client = clientOf(await serve(stores));
  const shows = [];
  for (const each of 'abcd') shows.push(await client.create({ topic: each }));
  await stores.blackboard.saveIfUnchanged({ ...shows[0]!, revision: 2, formatVersion: 99 });
  const first = await client.list({ limit: 2 });
  const second = await client.list({ limit: 2, after: first.next });
  expect([...first.shows, ...second.shows].map(({ brief }) => brief!.topic)).toEqual(['d', 'c', 'b']);
  expect(second).toMatchObject({ next: undefined, unreadable: [{ code: 'unknown-format' }] });
  await expect(client.list({ after: 'next' })).rejects.toMatchObject({ status: 'INVALID_ARGUMENT' });
  await client.delete(shows[0]!.id);
  expect((await client.list()).unreadable).toEqual([]);
});

test.each(['nothing', '', '../a', '*', '租房'])('the show %j is not found by any call', async (id) => {
  const client = clientOf(await serve(await Stores.open()));
  for (const call of [
    () => client.get(id),
    () => client.watch(id).next(),
    () => client.cancel(id),
    () => client.resume(id),
    () => client.revise(id, { note: '短一点' }),
    () => client.render(id),
    () => client.delete(id),
    () => client.download(id, { name: 'show.mp4', key: '' }).next(),
  ]) {
    await expect(call()).rejects.toMatchObject({
      status: 'NOT_FOUND',
      code: 'bad-input',
      message: `There is no show ${JSON.stringify(id)}.`,
      hint: expect.stringContaining('openmic list'),
    });
  }
});

test('an unforeseen fault is logged, and reaches the caller without its secrets', async () => {
  const stores = await Stores.open();
  const client = clientOf(await serve(stores, { secrets: ['long-password'] }));
  vi.spyOn(stores.blackboard, 'get').mockRejectedValue(new Error('long-password is wrong'));
  await expect(client.get('a')).rejects.toMatchObject({
    status: 'INTERNAL',
    code: 'internal',
    message: '*** is wrong',
  });
  expect(stores.faults).toHaveLength(1);
});
