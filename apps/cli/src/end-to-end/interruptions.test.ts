import { expect, test } from 'vitest';
import { scriptedSpeech } from '@openmic/testing';
import { type Creator, directing, make, startCreator } from './creator.ts';
import { hold } from './hold.ts';

const questions = [
  'persona',
  ...directing,
  'scores',
  'materials',
  'pitch',
  'pitch',
  'pitch',
  'pitch',
  'script',
  'punchup',
  'cues',
  'verdict',
];

const onlyShow = async (creator: Creator) => (await creator.run(['list', '--json'])).json[0];

test.each([
  ['SIGINT', 'persona', 130, 'cancelled'],
  ['SIGINT', 'script', 130, 'cancelled'],
  ['SIGTERM', 'cues', 130, 'cancelled'],
  ['SIGKILL', 'outline', 'SIGKILL', 'interrupted'],
  ['SIGKILL', 'scores', 'SIGKILL', 'interrupted'],
  ['SIGKILL', 'verdict', 'SIGKILL', 'interrupted'],
] as const)('after %s during %s, resume repeats only that turn', async (signal, name, code, status) => {
  const held = hold();
  await using creator = await startCreator({ [name]: held.wait });
  const { child, outcome } = creator.spawn(make('租房', '--out', 'out'));
  await held.reached;
  child.kill(signal);
  const stopped = await outcome;
  expect([stopped.code, stopped.json?.status]).toEqual([code, signal === 'SIGKILL' ? undefined : status]);
  const show = await onlyShow(creator);
  expect(show.status).toBe(status);

  const { json } = await creator.run(['resume', show.id, '--json']);
  expect(json.status).toBe('approved');
  expect(json.files).toContain(`${creator.directory}/out/script.txt`);
  const turn = name === 'outline' ? directing : [name];
  expect(creator.asked()).toEqual(questions.toSpliced(questions.indexOf(name) + 1, 0, ...turn));
});

test('after kill -9 with one pitch open and the others saved, resume asks only for the open one', async () => {
  const held = hold();
  await using creator = await startCreator({ pitch: held.wait });
  const { child, outcome } = creator.spawn(make());
  await held.reached;
  const { id } = await onlyShow(creator);
  const pitches = async () => (await creator.run(['show', id, '--json'])).json.blackboard.rounds[0].pitches;
  await expect.poll(pitches, { timeout: 60_000 }).toHaveLength(3);
  child.kill('SIGKILL');
  await outcome;
  expect((await creator.run(['resume', id])).code).toBe(0);
  expect(creator.asked()).toEqual(questions.toSpliced(questions.indexOf('pitch'), 0, 'pitch'));
});

test.each(['SIGINT', 'SIGKILL'] as const)(
  'after %s during rendering, resume voices only what is missing',
  async (signal) => {
    const held = hold(4);
    const voiced: string[] = [];
    await using creator = await startCreator(
      {},
      {
        async speech(request) {
          voiced.push(request.body.input);
          await held.wait(request);
          return scriptedSpeech(request);
        },
      },
    );
    const { id } = (await creator.run(make('租房', '--out', 'out'))).json;
    const { child, outcome } = creator.spawn(['render', id, '--audio-only']);
    await held.reached;
    child.kill(signal);
    await outcome;
    expect((await creator.files('out')).has('audio.wav')).toBe(false);

    expect((await creator.run(['resume', id, '--json'])).json.status).toBe('approved');
    expect((await creator.files('out')).has('audio.wav')).toBe(true);
    expect(creator.asked()).toEqual(questions);
    expect(voiced.filter((words) => words === voiced[0])).toHaveLength(1);
  },
);

test('two make commands share one new home', async () => {
  const [first, second] = [hold(1), hold(2)];
  await using creator = await startCreator({
    async script(request) {
      await Promise.all([first.wait(request), second.wait(request)]);
    },
  });
  const outcomes = ['租房', '加班'].map((topic) => creator.spawn(make(topic)).outcome);
  await Promise.all([first.reached, second.reached]);
  first.release();
  second.release();
  expect(await Promise.all(outcomes)).toMatchObject([
    { code: 0, json: { status: 'approved', topic: '租房' } },
    { code: 0, json: { status: 'approved', topic: '加班' } },
  ]);
  expect(creator.asked().sort()).toEqual([...questions, ...questions].sort());
  expect((await creator.run(['list', '--json'])).json).toHaveLength(2);
});

test('a running show refuses a second worker, and stops when another process cancels it', async () => {
  const held = hold();
  await using creator = await startCreator({ script: held.wait });
  const { outcome } = creator.spawn(make());
  await held.reached;
  const { id, status } = await onlyShow(creator);
  expect(status).toBe('running');
  expect(await creator.run(['resume', id, '--json'])).toMatchObject({
    code: 1,
    json: { error: { code: 'show-busy' } },
  });

  expect(await creator.run(['cancel', id, '--json'])).toMatchObject({
    code: 0,
    json: { status: 'cancelled' },
  });
  expect(await outcome).toMatchObject({ code: 1, json: { id, status: 'cancelled' } });
  expect((await creator.run(['resume', id, '--json'])).json.status).toBe('approved');
});

test('deleting a running show stops its process', async () => {
  const held = hold();
  await using creator = await startCreator({ cues: held.wait });
  const { outcome } = creator.spawn(make());
  await held.reached;
  const { id } = await onlyShow(creator);
  expect((await creator.run(['delete', id])).code).toBe(0);
  expect(await outcome).toMatchObject({ code: 1, json: { id, status: 'cancelled' } });
  expect(await onlyShow(creator)).toBeUndefined();
});

test('a reader that goes away loses no show', async () => {
  await using creator = await startCreator();
  const { child, outcome } = creator.spawn(make());
  child.stderr!.destroy();
  await outcome.catch(() => undefined);
  await expect.poll(() => child.exitCode, { timeout: 100_000 }).toBe(0);
  expect((await onlyShow(creator)).status).toBe('approved');
});
