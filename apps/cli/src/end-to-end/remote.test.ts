import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { DeadLetter, DeadLetterCause, DeadLetterKind } from '@openmic/protocol';
import { expect, test, vi } from 'vitest';
import { startClusterInProcess } from './cluster-in-process.ts';
import { make, startCreator } from './creator.ts';
import { hold } from './hold.ts';

const patiently = { timeout: 60_000 };

test('a show on a server gives what it gives embedded, and uses no model of this machine', async () => {
  await using creator = await startCreator();
  await using cluster = await startClusterInProcess(creator);
  const remote = await cluster.run(make('租房', '--out', 'remote'));
  expect(remote.code).toBe(0);
  expect(existsSync('cache')).toBe(false);
  expect(await readdir(creator.home)).toEqual(['notes']);
  const asked = creator.asked();
  expect(asked).toContain('pitch');

  const local = await creator.run(make('租房', '--out', 'local'));
  expect(creator.asked()).toEqual([...asked, ...asked]);
  expect(Object.keys(remote.json)).toEqual(Object.keys(local.json));
  const { status, title, rounds, seconds } = local.json;
  expect(remote.json).toMatchObject({ status, title, rounds, seconds });
  const [there, here] = [await creator.files('remote'), await creator.files('local')];
  expect([...there.keys()]).toEqual([...here.keys()]);
  expect(there.get('performance.txt')).toEqual(here.get('performance.txt'));
  expect(remote.stderr).toMatch(/writer: writing.*\n {4}\S[^]*Round 1: PASS[^]*Done: approved/);
});

test('every show command works on a server, and files go where they last went', async () => {
  await using creator = await startCreator();
  await using cluster = await startClusterInProcess(creator);
  const json = async (...args: string[]) => (await cluster.run([...args, '--json'])).json;
  const { id } = (await cluster.run(make('租房', '--out', 'out'))).json;

  expect(await json('revise', id, '--note', '结尾再狠一点')).toMatchObject({ status: 'approved', rounds: 2 });
  expect((await json('render', id, '--audio-only')).files).toContain(
    join(creator.directory, 'out/audio.wav'),
  );
  await json('resume', id, '--out', 'again');
  const audio = (await creator.files('again')).get('audio.wav')!;
  const stored = [...(await creator.files(`cluster/artifacts/shows/${id}`))].find(([path]) =>
    path.endsWith('audio.wav'),
  )!;
  expect(audio.equals(stored[1])).toBe(true);

  expect(await json('list')).toMatchObject([{ id, status: 'approved' }]);
  expect((await json('show', id)).script).toContain('##');
  expect(await json('cancel', id)).toMatchObject({ status: 'approved' });
  expect(await json('delete', id)).toEqual({ id, deleted: true });
  expect(await cluster.run(['show', id])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no show'),
  });
  expect(existsSync(`cluster/artifacts/shows/${id}`)).toBe(false);

  await writeFile('set.txt', '你好。');
  expect(
    await cluster.run(['render', 'set.txt', '--audio-only'], { env: creator.endpoint.env }),
  ).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('rendered on this machine'),
  });
  expect(existsSync('shows/set/audio.wav')).toBe(true);
  await writeFile('out/script.txt', '我改的。');
  expect((await cluster.run(make('加班', '--out', 'out'))).code).toBe(2);
  expect(await json('list')).toEqual([]);
});

test('Ctrl-C cancels the show on the server and stops its model call; resume repeats only that', async () => {
  const held = hold();
  await using creator = await startCreator({ script: held.wait });
  await using cluster = await startClusterInProcess(creator);
  const { child, outcome } = creator.spawn(make('租房', '--server', cluster.addresses));
  await held.reached;
  child.kill('SIGINT');
  const { code, json } = await outcome;
  expect([code, json.status]).toEqual([130, 'cancelled']);
  await expect.poll(() => creator.endpoint.requests.at(-1)!.signal.aborted, patiently).toBe(true);
  expect(creator.asked().at(-1)).toBe('script');
  expect((await cluster.run(['resume', json.id])).code).toBe(0);
  expect(creator.asked().slice(14)).toEqual(['script', 'script', 'punchup', 'cues', 'verdict']);
});

test('a show outlasts its manager and its command, with no question asked twice', async () => {
  const held = hold();
  await using creator = await startCreator({ script: held.wait });
  await using cluster = await startClusterInProcess(creator);
  const { child, outcome } = creator.spawn(make('租房', '--server', cluster.addresses));
  await held.reached;
  child.kill('SIGKILL');
  await outcome;
  const [{ id, status }] = (await cluster.run(['list', '--json'])).json;
  expect(status).toBe('running');

  const following = Promise.withResolvers<void>();
  const onStderr = (text: string) => text.includes('writing') && following.resolve();
  const resumed = cluster.run(['resume', id, '--json'], { onStderr });
  await following.promise;
  await cluster.replicas[0]![Symbol.asyncDispose]();
  held.release();
  expect(await resumed).toMatchObject({ code: 0, json: { status: 'approved' } });
  expect(creator.asked().filter((name) => name === 'script')).toHaveLength(1);
});

test('a wrong token, a full server and a server that is gone each fail with their cause and leave no folder', async () => {
  await using creator = await startCreator();
  await using cluster = await startClusterInProcess(creator, { token: 'the-right-token', mostOpenShows: 0 });
  const failure = async (OPENMIC_API_TOKEN: string) => {
    const { code, json } = await cluster.run(make(), { env: { OPENMIC_API_TOKEN } });
    return [code, json.error.code, json.error.message];
  };
  expect(await failure('another-token')).toEqual([1, 'wrong-token', expect.any(String)]);
  expect(await failure('the-right-token')).toEqual([1, 'too-many-shows', expect.any(String)]);
  for (const replica of cluster.replicas) await replica[Symbol.asyncDispose]();
  expect(await failure('the-right-token')).toEqual([
    1,
    'server-unreachable',
    expect.stringContaining(cluster.replicas[0]!.address),
  ]);
  expect(await readdir('shows')).toEqual([]);
});

test('dead letters are listed through all pages, retried and discarded', async () => {
  const letter = (id: string) =>
    DeadLetter.fromPartial({
      id,
      kind: DeadLetterKind.REPORT,
      cause: DeadLetterCause.UNKNOWN_SHOW,
      reason: 'Why.',
    });
  const office = {
    list: async ({ after }: { after?: string }) => ({
      letters: [letter(after ? '2' : '1')],
      next: after ? undefined : '1',
    }),
    retry: async (id: string) => ({ accepted: id === '1', reason: 'It is stale.' }),
    discard: vi.fn(async () => undefined),
  };
  await using creator = await startCreator();
  await using cluster = await startClusterInProcess(creator, { deadLetters: () => office });
  const letters = (...args: string[]) => cluster.run(['dead-letters', ...args]);
  expect((await letters('list', '--json')).json).toMatchObject([
    { id: '1', kind: 'report', cause: 'unknown-show' },
    { id: '2' },
  ]);
  expect((await letters('list', '--limit', '1')).stdout).toMatch(/^ID.*\n1 .*Why\.\n$/);
  expect((await letters('retry', '1')).code).toBe(0);
  expect(await letters('retry', '2')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('It is stale.'),
  });
  expect((await letters('discard', '2')).code).toBe(0);
  expect(office.discard).toHaveBeenCalledExactlyOnceWith('2');
  expect(await creator.run(['dead-letters', 'list'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--server'),
  });
});

test('an embedded show loads no gRPC, and one on a server no agent', async () => {
  await using creator = await startCreator();
  await using cluster = await startClusterInProcess(creator);
  const hook = `import { registerHooks } from 'node:module';
    registerHooks({ load: (url, context, next) => (process.stdout.write(url + '\\n'), next(url, context)) });`;
  await writeFile('trace.mjs', hook);
  const loadedBy = async (args: string[]) => {
    const command = ['--import', './trace.mjs', join(import.meta.dirname, '../main.ts'), ...args];
    const env = { ...creator.endpoint.env, OPENMIC_HOME: creator.home };
    return (await promisify(execFile)(process.execPath, command, { env })).stdout;
  };
  const [embedded, remote] = await Promise.all([
    loadedBy(make()),
    loadedBy(make('租房', '--server', cluster.addresses)),
  ]);
  const has = (loaded: string) => [/grpc-js/, /services\/writer\//].map((part) => part.test(loaded));
  expect([has(embedded), has(remote)]).toEqual([
    [false, true],
    [true, false],
  ]);
  expect(remote).not.toMatch(/onnxruntime|node-llama|node:sqlite/);
});
