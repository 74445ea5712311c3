import { appendFile, readFile, writeFile } from 'node:fs/promises';
import { type ChatRequest, type Reply, startScriptedEndpoint } from '@openmic/testing';
import { expect, test } from 'vitest';
import { type Creator, type Outcome, startCreator } from './creator.ts';

const subjects = ['做饭', '修车', '养猫', '游泳', '理发'];
const command = ['corpus', 'convert', 'scripts.txt', '--json'];

const subjectOf = ({ prompt }: ChatRequest): string => /我最近学(..)了/.exec(prompt)?.[1] ?? '';
const standUp = (subject: string): string =>
  `我最近学${subject}，进步特别快，邻居们全都来了，手里还都提着灭火器。`;
const retelling = (request: ChatRequest, text = standUp(subjectOf(request))): Reply => ({
  json: { worthRetelling: true, text, title: `学${subjectOf(request)}`, topic: subjectOf(request) },
});

async function withScripts(): Promise<Creator> {
  const creator = await startCreator();
  const script = (subject: string): string =>
    `赵大海：我最近学${subject}了。\n孙河：赵老师学得怎么样？\n赵大海：邻居都来救火了。\n孙河：嗐！`;
  await writeFile('scripts.txt', subjects.map(script).join('\n\n'));
  return creator;
}

function convert(creator: Creator, { baseUrl }: { baseUrl: string }, ...flags: string[]): Promise<Outcome> {
  return creator.run([...command, ...flags], { env: { OPENAI_BASE_URL: baseUrl } });
}

async function topicsWritten(): Promise<string[]> {
  const lines = (await readFile('standup.jsonl', 'utf8')).trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line).topic);
}

test('retells routines at once, without their names, into a file that imports', async () => {
  await using creator = await withScripts();
  const threeAsked = Promise.withResolvers<void>();
  let [running, most] = [0, 0];
  await using chat = await startScriptedEndpoint(async (request) => {
    most = Math.max(most, ++running);
    if (running === 3) threeAsked.resolve();
    await threeAsked.promise;
    running--;
    return retelling(request);
  });
  const { json, stderr } = await convert(
    creator,
    chat,
    '--concurrency',
    '3',
    '--limit',
    '4',
    '--server',
    '127.0.0.1:1',
  );
  expect(json).toMatchObject({ scripts: 5, routines: 4, retold: 4, failed: [] });
  expect(most).toBe(3);
  expect(stderr).toContain("this machine's chat settings");
  expect(chat.requests.map(({ prompt }) => prompt).join('')).not.toMatch(/赵|孙河/);

  const imported = await creator.run(['corpus', 'import', 'standup.jsonl', '--dry-run', '--json']);
  expect(imported.json.jokes).toContainEqual(expect.objectContaining({ source: 'crosstalk:scripts.txt' }));
  expect((await topicsWritten()).toSorted()).toEqual(subjects.slice(0, 4).toSorted());
});

test('goes on past a refused, a declined and a stubborn routine, and later asks only about the failed', async () => {
  await using creator = await withScripts();
  await using chat = await startScriptedEndpoint((request) => {
    const subject = subjectOf(request);
    if (subject === '做饭') return { status: 400, body: { error: { message: 'Content Exists Risk' } } };
    if (subject === '修车') return { json: { worthRetelling: false, text: '', title: '', topic: '' } };
    const slips = subject === '养猫' || (subject === '游泳' && !request.prompt.includes('不能出现人名'));
    return retelling(request, `${slips ? '老赵说，' : ''}${standUp(subject)}`);
  });
  const first = await convert(creator, chat, '--concurrency', '1');
  expect(first).toMatchObject({
    code: 0,
    json: { retold: 2, declined: 1, failed: [{ code: 'prompt-refused' }, { code: 'invalid-reply' }] },
  });
  expect(chat.requests.map(subjectOf).filter((subject) => subject === '养猫')).toHaveLength(3);
  expect(await readFile('standup.jsonl', 'utf8')).not.toContain('赵');

  await using better = await startScriptedEndpoint((request) => retelling(request));
  expect((await convert(creator, better, '--concurrency', '1')).json).toMatchObject({
    earlier: 3,
    retold: 2,
  });
  expect(better.requests.map(subjectOf)).toEqual(['做饭', '养猫']);
});

test('resumes after kill -9 and a half-written line, with each routine once', async () => {
  await using creator = await withScripts();
  const third = Promise.withResolvers<void>();
  await using stalling = await startScriptedEndpoint((request) => {
    if (subjectOf(request) !== '养猫') return retelling(request);
    third.resolve();
    return new Promise<Reply>(() => undefined);
  });
  const { child, outcome } = creator.spawn([...command, '--concurrency', '1'], {
    OPENAI_BASE_URL: stalling.baseUrl,
  });
  await third.promise;
  child.kill('SIGKILL');
  await outcome;
  await appendFile('standup.jsonl', Buffer.from('{"routine":"0123","text":"我最').subarray(0, -1));

  await using chat = await startScriptedEndpoint((request) => retelling(request));
  expect((await convert(creator, chat, '--concurrency', '1')).json).toMatchObject({ earlier: 2, retold: 3 });
  expect(await topicsWritten()).toEqual(subjects);
});

test('stops at a wrong key', async () => {
  await using creator = await withScripts();
  await using chat = await startScriptedEndpoint(() => ({
    status: 401,
    body: { error: { message: 'Bad key' } },
  }));
  expect(await convert(creator, chat, '--concurrency', '1')).toMatchObject({
    code: 1,
    json: { error: { code: 'wrong-key' } },
  });
  expect(chat.requests).toHaveLength(1);
});

test('leaves a file that it did not write, and checks its flags, before it asks the model', async () => {
  await using creator = await withScripts();
  await writeFile('notes.txt', '别删');
  for (const flags of [
    ['--out', 'notes.txt'],
    ['--out', '.'],
    ['--out', 'notes.txt/a'],
    ['--concurrency', '0'],
    ['--limit', 'x'],
  ]) {
    expect(await creator.run([...command, ...flags])).toMatchObject({ code: 2 });
  }
  expect((await creator.run([...command, '--dry-run'])).json.routines).toHaveLength(5);
  expect(await readFile('notes.txt', 'utf8')).toBe('别删');
  expect(creator.asked()).toEqual([]);
});
