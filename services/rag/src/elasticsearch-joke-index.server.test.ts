import { createHash, randomUUID } from 'node:crypto';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { startElasticsearch } from '@openmic/servers/elasticsearch';
import { loopbackCertificate, startProxy } from '@openmic/servers/test-proxy';
import { serverForTests } from '@openmic/servers/test-server';
import { expect, onTestFinished, test } from 'vitest';
import { ElasticsearchJokeIndex, type ElasticsearchJokeIndexOptions } from './elasticsearch-joke-index.ts';
import { describeElasticsearchStore } from './elasticsearch/store-suite.ts';
import { describeJokeIndex } from './joke-index-contract.ts';
import { SqliteJokeIndex } from './sqlite-joke-index.ts';
import { loadStarterCorpus, readStarterCorpus } from './starter-corpus.ts';

const server = serverForTests(startElasticsearch);
const jokes = await readStarterCorpus();
const ids = jokes.map(({ id }) => id);
const { signal } = new AbortController();

function open(options: Partial<ElasticsearchJokeIndexOptions> = {}): ElasticsearchJokeIndex {
  const index = new ElasticsearchJokeIndex({
    url: server().url,
    embeddingModel: 'model',
    prefix: randomUUID(),
    ...options,
  });
  onTestFinished(() => index[Symbol.asyncDispose]());
  return index;
}

function vectorOf(text: string): Float32Array {
  const values = Float32Array.from(createHash('sha256').update(text).digest(), (byte) => byte - 127.5);
  return values.map((value) => value / Math.hypot(...values));
}

function countingEmbedder(beforeBatch: (batch: number) => Promise<unknown> = async () => undefined) {
  const embedded: string[] = [];
  let batches = 0;
  async function embed(texts: string[]): Promise<Float32Array[]> {
    await beforeBatch(batches++);
    embedded.push(...texts);
    return texts.map(vectorOf);
  }
  return { name: 'model', embed, embedded };
}

const entry = (id: string, vector = vectorOf(id)) => ({
  joke: { id, text: id, source: 'model-written' },
  vector,
});

describeJokeIndex(
  'Elasticsearch',
  async () => {
    const prefix = randomUUID();
    return {
      indexFor: (embeddingModel) => open({ prefix, embeddingModel }),
      [Symbol.asyncDispose]: async () => undefined,
    };
  },
  'refused',
);

describeElasticsearchStore(() => server().url);

test('three replicas embed the starter corpus once, though a batch outlasts the lease', async () => {
  const [prefix, leaseMs] = [randomUUID(), 3000];
  const embedder = countingEmbedder((batch) => sleep(batch === 1 ? 2 * leaseMs : 0));
  const lacking = await Promise.all(
    [1, 2, 3].map(async () => {
      const index = open({ prefix, leaseMs });
      await loadStarterCorpus({ index, embedder }, { signal });
      return index.missing(ids);
    }),
  );
  expect(lacking).toEqual([[], [], []]);
  expect(embedder.embedded).toHaveLength(jokes.length);

  const proxy = await startProxy(server().url);
  await loadStarterCorpus({ index: open({ prefix, url: proxy.url }), embedder }, { signal });
  expect(proxy.sent.match(/ HTTP\/1\.1\r\n/g)).toHaveLength(2);
});

test('when the loader dies, one other replica goes on where it stopped', async () => {
  const options = { prefix: randomUUID(), leaseMs: 3000 };
  const doomed = open(options);
  const died = Promise.withResolvers<void>();
  const first = countingEmbedder(async (batch) => {
    if (batch < 2) return;
    died.resolve(doomed[Symbol.asyncDispose]());
    await new Promise(() => undefined);
  });
  await Promise.race([died.promise, loadStarterCorpus({ index: doomed, embedder: first }, { signal })]);
  const embedder = countingEmbedder();
  await Promise.all([1, 2].map(() => loadStarterCorpus({ index: open(options), embedder }, { signal })));
  expect([...first.embedded, ...embedder.embedded]).toEqual(
    jokes.map(({ topic, text }) => `${topic}：${text}`),
  );
});

test('on the starter corpus it finds exactly what the embedded index finds', async () => {
  using database = new DatabaseSync(':memory:');
  const [exact, index] = [new SqliteJokeIndex(database, 'model'), open()];
  for (const each of [exact, index]) await each.add(ids.map((id) => entry(id)));
  for (let query = 0; query < 20; query++) {
    const search = [vectorOf(String(query)), 12, ids.slice(0, query * 10)] as const;
    const expected = await exact.search(...search);
    expect(await index.search(...search)).toEqual(
      expected.map((hit) => ({ ...hit, similarity: expect.closeTo(hit.similarity, 4) })),
    );
  }
});

test('excluding more jokes than the server takes candidates still leaves the count', async () => {
  const index = open();
  const near = Array.from({ length: 600 }, (_, at) =>
    entry(`near${at}`, Float32Array.of(Math.cos(at / 1000), Math.sin(at / 1000))),
  );
  await index.add([...near, entry('far', Float32Array.of(-1, 0))]);
  const nearIds = near.map(({ joke }) => joke.id);
  expect(await index.search(Float32Array.of(1, 0), 1, nearIds)).toMatchObject([
    { jokeId: 'far', similarity: -1 },
  ]);
  expect(await index.missing([...nearIds, 'new'])).toEqual(['new']);
});

test('a joke that the server refuses is named, and the rest of its batch is kept', async () => {
  const index = open();
  await expect(index.add([entry('good'), entry('zero', new Float32Array(32))])).rejects.toMatchObject({
    code: 'jokes-refused',
    message: expect.stringMatching(/1 of 2 jokes.*zero:.*magnitude/),
  });
  expect(await index.missing(['good', 'zero'])).toEqual(['zero']);
});

test('an index that is deleted under a replica may be made anew by another model, which the replica then refuses', async () => {
  const prefix = randomUUID();
  const index = open({ prefix });
  await index.add([entry('a')]);
  await fetch(`${server().url}/${prefix}-jokes-000001`, { method: 'DELETE' });
  expect(await index.missing(['a'])).toEqual(['a']);
  await open({ prefix, embeddingModel: 'newer' }).add([entry('a')]);
  await expect(index.verify()).rejects.toThrow('embedded by newer');
});

test('credentials are sent over mutual TLS, and not to a server that cannot be trusted', async () => {
  const tls = await loopbackCertificate();
  const proxy = await startProxy(server().url, tls);
  await expect(open({ url: proxy.url, apiKey: 'a2V5' }).verify()).rejects.toThrow('self-signed');
  await open({ url: proxy.url.replace('//', '//rag:p%40ss@'), tls }).verify();
  await open({ url: proxy.url, apiKey: 'a2V5', tls }).verify();
  expect(proxy.sent.match(/(?<=authorization: ).+/gi)).toEqual([`Basic ${btoa('rag:p@ss')}`, 'ApiKey a2V5']);
});

test('requests wait out a SIGKILL and a restart, unless their turn is called off', async () => {
  const prefix = randomUUID();
  const index = open({ prefix, patienceMs: 280_000 });
  await index.add([entry('a')]);
  await server().stop('SIGKILL');

  const impatient = open({ username: 'rag', password: 'correct0horse', patienceMs: 200 });
  const error: unknown = await impatient.missing(['a']).catch((thrown: unknown) => thrown);
  expect(error).toMatchObject({ code: 'elasticsearch-unreachable', retryable: true });
  expect(inspect(error, { depth: 9 })).toContain(new URL(server().url).host);
  expect(inspect(error, { depth: 9 })).not.toContain('0horse');
  await expect(index.missing(['a'], AbortSignal.timeout(200))).rejects.toMatchObject({
    name: 'TimeoutError',
  });

  // Requests that keep coming meet every stage of the start, in none of which may the index seem empty.
  const requests: Promise<unknown>[] = [];
  const ask = () =>
    Promise.all([index.missing(['a']), index.search(vectorOf('a'), 1, [])]).catch(
      (thrown: unknown) => thrown,
    );
  requests.push(ask());
  const timer = setInterval(() => requests.push(ask()), 1000);
  await server()
    .start()
    .finally(() => clearInterval(timer));
  for (const reply of await Promise.all(requests)) expect(reply).toMatchObject([[], [{ jokeId: 'a' }]]);
});
