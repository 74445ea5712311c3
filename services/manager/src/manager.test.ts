import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { text } from 'node:stream/consumers';
import { InProcessBus } from '@openmic/actor';
import { FolderStore, showPrefix } from '@openmic/artifacts';
import { Status, Task, type Turn } from '@openmic/protocol';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Manager } from './manager.ts';
import { newShowId } from './show-id.ts';
import { SqliteBlackboard } from './store/sqlite-blackboard.ts';
import { formatVersion } from './store/stored-show.ts';
import { answerTo, order } from './testing/answers.ts';
import { leaseMs, reportOn } from './testing/rehearsal.ts';

/** Two managers, each with its own connection to one file, on one bus. */
async function openReplicas() {
  const folder = await mkdtemp(join(tmpdir(), 'openmic-manager-'));
  const databases = [1, 2].map(() => new DatabaseSync(join(folder, 'shows.sqlite')));
  onTestFinished(async () => {
    for (const database of databases) database.close();
    await rm(folder, { recursive: true });
  });
  const bus = new InProcessBus();
  const send = vi.spyOn(bus, 'send');
  const artifacts = new FolderStore(join(folder, 'artifacts'));
  const clock = { nowMs: 1000 };
  const blackboards = databases.map((database) => {
    database.exec('PRAGMA synchronous = OFF');
    return new SqliteBlackboard(database);
  });
  const [one, other] = blackboards.map(
    (blackboard) => new Manager({ blackboard, bus, artifacts, leaseMs, now: () => clock.nowMs }),
  );
  const sent = () => send.mock.calls.map(([turn]) => turn);
  return { one: one!, other: other!, blackboard: blackboards[0]!, send, sent, artifacts, clock };
}

async function finish(manager: Manager, turn: Turn) {
  await manager.receive(reportOn(turn));
  return manager.receive(reportOn(turn, { answer: answerTo(turn) }));
}

test('two replicas that are both given every report save each answer once and send each turn once', async () => {
  const { one, other, sent } = await openReplicas();
  await one.create('a', order());
  for (let done = 0; done < sent().length; done++) {
    const receipts = await Promise.all([one, other].map((manager) => finish(manager, sent()[done]!)));
    expect(receipts.filter(({ accepted }) => accepted)).toHaveLength(1);
  }
  expect(sent()).toHaveLength(12);
  expect((await other.get('a')).status).toBe(Status.APPROVED);
});

test('pitches that reach different replicas at once are all saved, and the writer is called once', async () => {
  const { one, other, sent } = await openReplicas();
  await one.create('a', order());
  for (let done = 0; done < 3; done++) await finish(one, sent()[done]!);
  await Promise.all(
    [one, other, one, other, one].map((manager, index) => finish(manager, sent()[3 + index]!)),
  );
  expect(sent().slice(8)).toMatchObject([{ task: Task.WRITE, fields: { pitches: { length: 5 } } }]);
});

test('nothing is sent when the save fails', async () => {
  const { one, blackboard, sent } = await openReplicas();
  vi.spyOn(blackboard, 'saveIfUnchanged').mockRejectedValueOnce(new Error('The disk is full.'));
  await expect(one.create('a', order())).rejects.toThrow('disk is full');
  expect(sent()).toEqual([]);
});

test('a turn that was saved but never sent is sent by a sweep, and one that is queued is not', async () => {
  const { one, other, send, sent } = await openReplicas();
  send.mockRejectedValueOnce(new Error('The broker is down.'));
  await one.create('a', order());
  await other.sweep('a');
  await other.sweep('a');
  expect(sent().map(({ task, attempt }) => [task, attempt])).toEqual([
    [Task.PROFILE, 1],
    [Task.PROFILE, 2],
  ]);
});

test('another replica sends a turn again when its lease runs out, and the old worker is refused', async () => {
  const { one, other, sent, clock } = await openReplicas();
  await one.create('a', order());
  await one.receive(reportOn(sent()[0]!));
  clock.nowMs += leaseMs;
  await other.sweep('a');
  expect((await finish(one, sent()[0]!)).accepted).toBe(false);
  expect((await finish(one, sent()[1]!)).accepted).toBe(true);
});

test('a second show with the same id leaves the first as it was', async () => {
  const { one, other, sent } = await openReplicas();
  const first = await one.create('a', order());
  await expect(other.create('a', order({ roundLimit: 9 }))).rejects.toThrow('already exists');
  expect(await one.get('a')).toEqual(first);
  expect(sent()).toHaveLength(1);
});

test.each([
  ['its own save, without polling', 'one', 3_600_000],
  ["another replica's save", 'other', 5],
] as const)('a watcher sees %s, and ends with the show', async (_, saver, pollMs) => {
  const replicas = await openReplicas();
  await replicas.one.create('a', order());
  const statuses = [];
  for await (const { status } of replicas.one.watch('a', pollMs)) {
    statuses.push(status);
    await replicas[saver].cancel('a');
  }
  expect(statuses).toEqual([Status.RUNNING, Status.CANCELLED]);
});

test('a show in a newer format is never written to', async () => {
  const { one, blackboard } = await openReplicas();
  const show = await one.create('a', order());
  await blackboard.saveIfUnchanged({ ...show, revision: 2, formatVersion: formatVersion + 1 });
  const save = vi.spyOn(blackboard, 'saveIfUnchanged');
  await expect(one.resume('a')).rejects.toMatchObject({ code: 'unknown-format', hint: 'Update OpenMic.' });
  await expect(one.cancel('a')).rejects.toMatchObject({ code: 'unknown-format' });
  expect(save).not.toHaveBeenCalled();
});

test("deleting a show removes its files, keeps the others', and stops its worker", async () => {
  const { one, artifacts, sent } = await openReplicas();
  for (const id of ['a', 'ab']) {
    await one.create(id, order());
    await artifacts.put(`${showPrefix(id)}/show.mp4`, Buffer.from(id));
  }
  await one.delete('a');
  expect(await artifacts.open('shows/a/show.mp4')).toBeUndefined();
  expect(await text((await artifacts.open('shows/ab/show.mp4'))!)).toBe('ab');
  expect((await one.receive(reportOn(sent()[0]!))).accepted).toBe(false);
  await expect(one.get('a')).rejects.toMatchObject({ code: 'bad-input' });
});

test.each(['', '.', '..', '../a', 'a/b', 'b/../a', '/a', 'a\\b'])(
  'the id %j makes and deletes nothing',
  async (id) => {
    const { one, blackboard, artifacts } = await openReplicas();
    await one.create('a', order());
    await artifacts.put('shows/a/b/show.mp4', Buffer.from('film'));
    await expect(one.create(id, order())).rejects.toMatchObject({ code: 'bad-input' });
    await expect(one.delete(id)).rejects.toMatchObject({ code: 'bad-input' });
    expect((await blackboard.list({ limit: 5 })).shows).toHaveLength(1);
    expect(await text((await artifacts.open('shows/a/b/show.mp4'))!)).toBe('film');
  },
);

test('new ids are short and have no look-alike characters', () => {
  for (let made = 0; made < 200; made++) expect(newShowId()).toMatch(/^(?!.*[01ilo])[a-z\d]{8}$/);
});
