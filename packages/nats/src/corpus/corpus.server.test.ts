import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PermissionViolationError } from '@nats-io/transport-node';
import { badInput } from '@openmic/errors';
import { type CorpusCalls, eachCorpusCall, Report, roles } from '@openmic/protocol';
import { startNats } from '@openmic/servers/nats';
import { serverForTests } from '@openmic/servers/test-server';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Service } from '../access/names.ts';
import type { NatsOptions } from '../access/options.ts';
import { connectNats, NatsBus, remoteCorpus, serveCorpus } from '../index.ts';
import { eventually, never, yes } from '../test-broker.ts';
import type { StartedModel } from './wire.ts';

let configPath = '';
const server = serverForTests((options) => {
  configPath = join(options.directory, 'nats.conf');
  return startNats(options);
});

const batch = { jokes: [{ id: '', text: '段子', source: 'a.csv' }], dryRun: false };
const query = { query: '租房', count: 1 };
const noHits = { hits: [], embeddingModel: 'old', unembedded: 0 };

async function login(service: Service, options?: Partial<NatsOptions>) {
  const connection = await connectNats({ ...server().optionsOf(service), ...options });
  onTestFinished(async () => connection[Symbol.asyncDispose]());
  return connection;
}

async function startRag(
  calls: Partial<CorpusCalls>,
  {
    model = 'old',
    started = [],
    ...options
  }: Partial<NatsOptions> & { model?: string; started?: StartedModel[] } = {},
) {
  const connection = await login('rag', options);
  const serving = await serveCorpus(connection, {
    corpus: {
      ...eachCorpusCall((name) => () => Promise.reject(new Error(`${name} was not expected.`))),
      ...calls,
    },
    embeddingModel: model,
    startedModels: async () => started,
    secrets: ['correct0horse'],
    retryMs: 50,
  });
  const stop = async (): Promise<void> => serving[Symbol.asyncDispose]();
  onTestFinished(stop);
  return { connection, stop };
}

/** A call that goes on until it is called off. */
function endless() {
  const signals: AbortSignal[] = [];
  async function call(_: unknown, signal: AbortSignal): Promise<never> {
    signals.push(signal);
    await once(signal, 'abort');
    throw signal.reason;
  }
  return { call, signals, reached: () => eventually(() => expect(signals).toHaveLength(1)) };
}

test('one replica answers each call, and its refusal arrives whole but for secrets', async () => {
  const corpus = remoteCorpus(await login('manager'));
  await expect(corpus.addJokes(batch, never)).rejects.toMatchObject({ code: 'no-rag' });

  const addJokes = vi.fn<CorpusCalls['addJokes']>(async () => ({ fates: [{ id: 'a' }] }));
  const searchJokes = () => Promise.reject(badInput('Not correct0horse.', 'Ask less.'));
  for (const _ of [1, 2]) await startRag({ addJokes, searchJokes });
  expect(await corpus.addJokes(batch, never)).toEqual({ fates: [{ id: 'a' }] });
  await expect(corpus.searchJokes(query, never)).rejects.toMatchObject({
    code: 'bad-input',
    message: expect.stringMatching(/^Not (?!correct)/),
    hint: 'Ask less.',
    retryable: false,
  });
  expect(addJokes.mock.calls).toEqual([[batch, expect.any(AbortSignal)]]);
});

test('a request or an answer that is too large is an error', async () => {
  const corpus = remoteCorpus(await login('manager'));
  const jokes = [{ id: '', text: 'x'.repeat(1_100_000), source: '' }];
  await startRag({ listJokes: async () => ({ jokes, nextPageToken: '' }) });
  await expect(corpus.addJokes({ ...batch, jokes }, never)).rejects.toThrow(/request has \d+ bytes/);
  const page = { pageSize: 0, pageToken: '', withheldOnly: false };
  await expect(corpus.listJokes(page, never)).rejects.toThrow(/answer has \d+ bytes/);
});

test('batches take turns, a search passes them, and calling one off reaches rag', async () => {
  const corpus = remoteCorpus(await login('manager'));
  const slow = endless();
  await startRag({ addJokes: slow.call, searchJokes: async () => noHits });
  const stops = [new AbortController(), new AbortController()];
  const endings = stops.map(({ signal }) => corpus.addJokes(batch, signal).catch((error: unknown) => error));
  expect(await corpus.searchJokes(query, never)).toEqual(noHits);
  expect(slow.signals).toHaveLength(1);

  stops[0]?.abort();
  await eventually(() => expect(slow.signals.map(({ aborted }) => aborted)).toEqual([true, false]));
  stops[1]?.abort();
  expect(await Promise.all(endings)).toEqual(stops.map(({ signal }) => signal.reason));
});

test('a slow replica is waited for, a dead one is not, and one that stops hands its call back', async () => {
  const corpus = remoteCorpus(await login('manager', { timeoutMs: 300 }));
  const [first, second] = [endless(), endless()];
  const searchJokes = () => sleep(1200, noHits);
  const doomed = await startRag({ addJokes: first.call, searchJokes }, { timeoutMs: 300 });
  expect(await corpus.searchJokes(query, never)).toEqual(noHits);
  const lost = corpus.addJokes(batch, never).catch((error: unknown) => error);
  await first.reached();
  await doomed.connection.client.close();
  expect(await lost).toMatchObject({ code: 'rag-silent', retryable: true });

  const leaving = await startRag({ addJokes: second.call }, { timeoutMs: 300 });
  const handedBack = corpus.addJokes(batch, never).catch((error: unknown) => error);
  await second.reached();
  await leaving.stop();
  expect(await handedBack).toMatchObject({ code: 'rag-stopping', retryable: true });
});

test('in a mixed fleet a pass keeps to the model that needs it, and nothing is dropped', async () => {
  const corpus = remoteCorpus(await login('manager'));
  const [fresh, old] = [
    { name: 'new', unembedded: 2 },
    { name: 'old', unembedded: 0 },
  ];
  const started = [fresh, old];
  const dropOldVectors = vi.fn<CorpusCalls['dropOldVectors']>(async () => ({ droppedModels: ['old'] }));
  const mixed = (pattern: RegExp) => ({ code: 'mixed-models', message: expect.stringMatching(pattern) });
  const olds = [await startRag({}, { started }), await startRag({}, { started })];
  await expect(corpus.reembedJokes({ pageToken: '' }, never)).rejects.toMatchObject(mixed(/new, but none/));
  await expect(corpus.dropOldVectors({}, never)).rejects.toMatchObject(mixed(/new, but none/));

  const reembedJokes: CorpusCalls['reembedJokes'] = async ({ pageToken }) => {
    fresh.unembedded = pageToken === '' ? 1 : 0;
    return { embeddingModel: 'new', seen: 1, embedded: 1, nextPageToken: pageToken === '' ? 'a.b' : '' };
  };
  await startRag({ reembedJokes, dropOldVectors }, { model: 'new', started });
  const { nextPageToken: pageToken } = await corpus.reembedJokes({ pageToken: '' }, never);
  old.unembedded = 5;
  await expect(corpus.reembedJokes({ pageToken }, never)).rejects.toThrow(
    '5 jokes still have no vector of old',
  );
  await expect(corpus.reembedJokes({ pageToken: 'x' }, never)).rejects.toMatchObject({ code: 'bad-input' });
  await expect(corpus.dropOldVectors({}, never)).rejects.toMatchObject(mixed(/new and old/));
  expect(dropOldVectors).not.toHaveBeenCalled();

  for (const { stop } of olds) await stop();
  expect(await corpus.reembedJokes({ pageToken }, never)).toMatchObject({ nextPageToken: '' });
  expect(await corpus.dropOldVectors({}, never)).toEqual({ droppedModels: ['old'] });
});

test('only the manager may ask, and only rag may answer', async () => {
  const [call, answer] = ['openmic.corpus.any.removeJokes', '_INBOX_openmic_manager.corpus.a.outcome'];
  const allowed: Record<string, string[]> = {};
  for (const service of ['manager', ...roles] as const) {
    const { client } = await login(service);
    const publish = (subject: string) =>
      client.request(subject, '', { timeout: 10_000 }).catch((error) => error.cause);
    const outcomes = {
      ask: await publish(call),
      hear: await Promise.race([client.subscribe(call).closed, client.flush().then(() => client.flush())]),
      answer: await publish(answer),
      forge: await publish('_INBOX_openmic_manager.other.a'),
    };
    for (const [deed, outcome] of Object.entries(outcomes))
      if (!(outcome instanceof PermissionViolationError)) (allowed[service] ??= []).push(deed);
    await client.close();
  }
  expect(allowed).toEqual({ manager: ['ask'], rag: ['hear', 'answer'] });
});

test('a broker with earlier permissions still carries reports, is complained of once, and may be mended later', async () => {
  const current = await readFile(configPath, 'utf8');
  async function restartWith(config: string): Promise<void> {
    await server().stop();
    await writeFile(configPath, config);
    await server().start();
  }
  await restartWith(current.replaceAll(/,\s*"[^"]*\.corpus\.>"/g, ''));
  const onFault = vi.fn<(error: unknown) => void>();
  const manager = await login('manager', { onFault });
  const rag = await startRag({ searchJokes: async () => noHits }, { onFault });
  const corpus = remoteCorpus(manager);
  const outdated = { code: 'nats-outdated', hint: expect.stringContaining('Regenerate') };
  await expect(corpus.searchJokes(query, never)).rejects.toMatchObject(outdated);
  using _serving = new NatsBus(manager).serveReports(async () => yes);
  await manager.client.flush();
  const report = Report.fromPartial({ showId: 'a', turnId: 'a-1', role: 'rag' });
  expect(await new NatsBus(rag.connection).report(report)).toEqual(yes);
  await sleep(300);
  expect(onFault.mock.calls).toMatchObject([[outdated]]);

  await restartWith(current);
  expect(await eventually(() => corpus.searchJokes(query, never))).toEqual(noHits);
});
