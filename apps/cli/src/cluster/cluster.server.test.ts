import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { OpenMicClient } from '@openmic/client';
import { connectNats, NatsBus } from '@openmic/nats';
import { Report, Status } from '@openmic/protocol';
import { sharedWorkshop } from '@openmic/servers/test-server';
import type { Overrides } from '@openmic/testing';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { apiKey, directing, type Creator, make, startCreator } from '../end-to-end/creator.ts';
import { hold } from '../end-to-end/hold.ts';
import { describeCorpusOnCluster } from './corpus-suite.ts';
import { commandLine, readLog } from './service-process.ts';
import { type Cluster, startCluster } from './start-cluster.ts';

const leaseMs = 3000;
const patiently = { timeout: 120_000, interval: 100 };
const overrides: Overrides = {};
const stack = new AsyncDisposableStack();
let creator: Creator;
let cluster: Cluster;
let client: OpenMicClient;

beforeAll(async () => {
  creator = stack.use(await startCreator(overrides));
  const env = {
    ...creator.endpoint.env,
    OPENAI_API_KEY: apiKey,
    OPENMIC_CONCURRENCY: '1',
    OPENMIC_LEASE_SECONDS: String(leaseMs / 1000),
    OPENMIC_ACK_WAIT_SECONDS: String(leaseMs / 1000),
    OPENMIC_SWEEP_SECONDS: '0.5',
  };
  const directory = join(creator.directory, 'cluster');
  cluster = stack.use(await startCluster({ directory, workshop: sharedWorkshop, env }));
  client = stack.use(new OpenMicClient({ addresses: cluster.addresses }));
}, 900_000);
afterAll(() => stack.disposeAsync());
afterEach(() => {
  for (const name of Object.keys(overrides)) delete overrides[name];
  creator.endpoint.requests.length = 0;
});

const run = (args: string[]) => creator.run([...args, '--server', cluster.addresses.join(',')]);
const service = (wanted: string) => cluster.services.find(({ name }) => name === wanted)!;
const create = (topic: string) => client.create({ topic, minutes: '0.5', scriptOnly: true });

async function finished(id: string) {
  await Array.fromAsync(client.watch(id));
  return client.get(id);
}

async function askRedis(...commands: string[]): Promise<string> {
  const { port, password } = new URL(cluster.servers.redis.url);
  const socket = connect(Number(port), '127.0.0.1');
  socket.write([`AUTH ${password}`, ...commands, 'QUIT', ''].join('\r\n'));
  return text(socket);
}

test('makes a show, and renders it to downloaded files through an outage of the bucket', async () => {
  const made = await run(make('租房', '--out', 'out'));
  expect(made.json).toMatchObject({ status: 'approved', rounds: 1 });

  await cluster.servers.s3.stop('SIGKILL');
  const rendering = run(['render', made.json.id, '--audio-only', '--json']);
  await expect
    .poll(() => readLog(service('render').logPath), patiently)
    .toContainEqual(expect.objectContaining({ event: 'waiting', code: 's3-unreachable' }));
  await cluster.servers.s3.start();

  expect((await rendering).json).toMatchObject({ status: 'approved' });
  const files = await creator.files('out');
  expect(files.get('audio.wav')?.subarray(0, 4).toString()).toBe('RIFF');
  expect(files.get('subtitles.srt')?.toString()).toContain('-->');
  expect(files.get('script.txt')?.toString()).toContain('##');

  const { wav } = await client.previewVoice({ showId: made.json.id, sectionId: 'hook', line: 1 });
  expect(Buffer.from(wav).toString('latin1', 0, 4)).toBe('RIFF');
  expect(await client.listArtifacts(made.json.id)).toContainEqual(
    expect.objectContaining({ name: 'audio.wav', bytes: files.get('audio.wav')?.length }),
  );
});

test("keeps a rejected candidate out of Redis and out of every other agent's prompt", async () => {
  overrides.scores = (_, usual) => {
    const marks = (usual.funny as number[]).map((_mark, index) => (index === 0 ? 10 : 0));
    return { json: { funny: marks, relevant: marks } };
  };
  await finished((await create('相亲')).id);

  const { requests } = creator.endpoint;
  const scoring = requests.find(({ name }) => name === 'scores')!;
  // A run of plain characters, which no quoting or escaping changes.
  const [chosen, ...rejected] = [...scoring.prompt.matchAll(/^\d+\. (.+)$/gm)].map(
    ([, joke]) => joke.match(/\p{Script=Han}+/gu)!.toSorted((a, b) => b.length - a.length)[0],
  );
  const keys = (await askRedis('KEYS *')).split('\r\n').filter((line) => line.startsWith('{openmic}'));
  const reads = keys.flatMap((key) => [
    `JSON.GET ${key}`,
    `SMEMBERS ${key}`,
    `ZRANGE ${key} 0 -1`,
    `GET ${key}`,
  ]);
  const stored = await askRedis(...reads);
  const prompts = requests.flatMap((request) => (request === scoring ? [] : [request.prompt])).join('\n');

  expect(stored).toContain('相亲');
  expect(prompts).toContain(chosen);
  expect(rejected).toHaveLength(11);
  expect(rejected.filter((words) => stored.includes(words) || prompts.includes(words))).toEqual([]);
});

test('makes no model call twice behind one slow writer, however long the queue', async () => {
  const slow = hold();
  overrides.pitch = (request) => slow.wait(request);
  const shows = await Promise.all(['加班', '减肥', '养猫'].map(create));
  await slow.reached;
  await sleep(4 * leaseMs);
  slow.release();

  const ended = await Promise.all(shows.map(({ id }) => finished(id)));
  expect(ended.map(({ status }) => status)).toEqual(shows.map(() => Status.APPROVED));
  const prompts = creator.endpoint.requests.map(({ prompt }) => prompt);
  expect(new Set(prompts).size).toBe(prompts.length);
});

test.each([
  { grace: 600, event: 'turn-done', calls: 1 },
  { grace: 0, event: 'turn-handed-back', calls: 2 },
])('ends a busy writer on SIGTERM with exit 0 and $event', async ({ grace, event, calls }) => {
  const busy = hold();
  overrides.script = (request) => busy.wait(request);
  const writer = service('writer');
  await writer.stop();
  const env = { ...writer.env, OPENMIC_GRACE_SECONDS: String(grace) };
  const child = spawn(process.execPath, [...commandLine, 'serve', 'writer'], { env });
  stack.defer(() => void child.kill('SIGKILL'));
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  const closed = once(child, 'close');
  const { id } = await create('搬家');

  await busy.reached;
  child.kill('SIGTERM');
  await expect.poll(() => log, patiently).toContain('"stopping"');
  if (grace > 0) busy.release();
  expect(await closed).toEqual([0, null]);
  await writer.start();

  const events = log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).event);
  expect(events.slice(-3)).toEqual(['stopping', event, 'stopped']);
  for (const hidden of [apiKey, writer.env.NATS_PASSWORD, '搬家']) expect(log).not.toContain(hidden);
  expect((await finished(id)).status).toBe(Status.APPROVED);
  expect(creator.asked().filter((name) => name === 'script')).toHaveLength(calls);
});

test('stops the model call of a cancelled show', async () => {
  const busy = hold();
  overrides.outline = (request) => busy.wait(request);
  const { id } = await create('健身');
  await busy.reached;

  expect((await run(['cancel', id, '--json'])).json).toMatchObject({ status: 'cancelled' });
  await expect.poll(() => creator.endpoint.requests.at(-1)?.signal.aborted, patiently).toBe(true);
  expect(creator.asked()).toEqual(['persona', ...directing]);
});

test('sets bad messages aside with their reasons, and goes on', async () => {
  await using manager = await connectNats(cluster.servers.nats.optionsOf('manager'));
  await using writer = await connectNats(cluster.servers.nats.optionsOf('writer'));
  const subject = manager.names.turnSubject('audience', { turnId: 'garbled', attempt: 1 });
  await manager.jetstream.publish(subject, Uint8Array.of(255, 255, 255));
  const bus = new NatsBus(writer);
  const lease = { showId: 'nobody', turnId: 'nobody-1', attempt: 1, role: 'writer', leaseId: 'lease' };
  await bus.report(Report.fromPartial({ ...lease, answer: {} }));
  await bus.report(Report.fromPartial({ ...lease, answer: { brief: { topic: 'x'.repeat(1_100_000) } } }));

  expect((await run(make('过年'))).json).toMatchObject({ status: 'approved' });
  const { json: letters } = await run(['dead-letters', 'list', '--json']);
  expect(Object.fromEntries(letters.map(({ cause, reason }) => [cause, reason]))).toEqual({
    malformed: 'The message is not a turn for audience.',
    'unknown-show': 'There is no such show.',
    oversized: expect.stringContaining('at most 1000000'),
  });
});

test('gives each service its own credentials alone', () => {
  const holders = (variable: string) =>
    cluster.services.filter(({ env }) => env[variable]).map(({ name }) => name);
  expect(['REDIS_URL', 'AWS_SECRET_ACCESS_KEY', 'OPENAI_API_KEY', 'OPENMIC_QA_API_KEY'].map(holders)).toEqual(
    [['manager'], ['manager', 'render'], [], ['qa']],
  );
  expect(new Set(cluster.services.map(({ env }) => env.NATS_PASSWORD)).size).toBe(8);
});

// Last, since it changes the cluster's corpus and its embedding model.
describeCorpusOnCluster(() => ({ creator, cluster }));
