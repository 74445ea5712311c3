import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bandsOf } from '../corpus/bands.ts';
import { ElasticsearchJokeIndex } from '../elasticsearch-joke-index.ts';
import { describeJokeIndex } from '../joke-index-contract.ts';
import { describeJokeStore } from '../joke-store-contract.ts';
import { loadStarterCorpus, readStarterCorpus } from '../starter-corpus.ts';
import { ElasticsearchJokeStore } from './elasticsearch-joke-store.ts';

const { signal } = new AbortController();
const east = Float32Array.of(1, 0);
const entry = (id: string, radians = 0) => ({
  joke: { id, text: `第${id}个段子`, source: 'own' },
  vector: Float32Array.of(Math.cos(radians), Math.sin(radians)),
});

/** The store's tests. They run in the first format's test file, so that one server is started for both. */
export function describeElasticsearchStore(url: () => string): void {
  function closing<Resource extends AsyncDisposable>(resource: Resource): Resource {
    onTestFinished(async () => resource[Symbol.asyncDispose]());
    return resource;
  }

  async function fixture() {
    const prefix = randomUUID();
    const connect = () => closing(new ElasticsearchJokeStore({ url: url(), prefix, leaseMs: 1500 }));
    return {
      prefix,
      connect,
      indexFor: (model: string) => connect().indexFor(model),
      firstFormat: () => closing(new ElasticsearchJokeIndex({ url: url(), prefix, embeddingModel: 'old' })),
      [Symbol.asyncDispose]: async () => undefined,
    };
  }

  async function send(method: string, path: string, body?: object): Promise<unknown> {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`${url()}/${path}`, { method, headers, body: JSON.stringify(body) });
    expect(response.ok).toBe(true);
    return response.json();
  }

  describeJokeStore('Elasticsearch', fixture);
  describeJokeIndex("Elasticsearch's store", fixture);

  describe("Elasticsearch's store", () => {
    test('takes in the first format whole with no model, though one replica dies and two start at once', async () => {
      const { prefix, connect, firstFormat } = await fixture();
      const starters = await readStarterCorpus();
      const own = Array.from({ length: 200 }, (_, at) => entry(`own${at}`, 1 + at / 100));
      const old = firstFormat();
      await old.add([...starters.map((joke) => ({ joke, vector: east })), ...own]);
      const nearOwn = [entry('', 2.001).vector, 3, [] as string[]] as const;
      const before = await old.search(...nearOwn);

      // It dies with the lease, after the second page's texts and before their vectors.
      const doomed = connect();
      const put = doomed.put.bind(doomed);
      vi.spyOn(doomed, 'put').mockImplementation(async (jokes) => {
        await put(jokes);
        if (jokes.length < 500) await doomed[Symbol.asyncDispose]();
      });
      await expect(doomed.upgrade(signal)).rejects.toThrow('closed');
      const store = connect();
      expect(await store.stats()).toMatchObject({ jokes: 560, models: [{ jokes: 500 }] });
      await Promise.all([store.upgrade(signal), connect().upgrade(signal)]);

      const embedder = { name: 'old', embed: () => Promise.reject(new Error('No model was expected.')) };
      await loadStarterCorpus({ index: store.indexFor('old'), embedder }, { signal });
      expect(await store.stats()).toMatchObject({ jokes: 560, models: [{ name: 'old', jokes: 560 }] });
      expect(await store.get(starters.map(({ id }) => id))).toEqual(starters);
      expect(await store.indexFor('old').search(...nearOwn)).toEqual(before);
      expect(await store.searchWords('own7', 1, [])).toMatchObject([{ jokeId: 'own7' }]);

      // A replica of that format goes on, whatever becomes of the copy. What it adds is taken in at the next start.
      await store.remove(['own100']);
      await store.dropVectors('old');
      await old.verify();
      expect(await old.search(...nearOwn)).toEqual(before);
      await old.add([entry('late')]);
      await connect().upgrade(signal);
      expect(await store.get(['own100', 'late'])).toEqual([entry('late').joke]);

      const names = Object.keys((await send('GET', `${prefix}*/_alias`)) as object);
      expect(names.map((name) => name.slice(prefix.length)).toSorted()).toEqual([
        '-jokes-000001',
        '-jokes-texts-000001',
        expect.stringMatching(/^-jokes-vectors-[\da-f]{16}-000001$/),
        '-leases',
      ]);
    });

    test('gives no joke for a vector that has outlived it, and keeps none for a joke removed meanwhile', async () => {
      const { prefix, connect } = await fixture();
      const store = connect();
      const index = store.indexFor('model');
      await index.add([entry('gone'), entry('kept', 1)]);
      await send('DELETE', `${prefix}-jokes-texts/_doc/gone?refresh`);
      expect(await index.search(east, 1, [])).toMatchObject([{ jokeId: 'kept' }]);

      const get = store.get.bind(store);
      vi.spyOn(store, 'get').mockImplementationOnce(async (ids) => {
        const found = await get(ids);
        await connect().remove(ids);
        return found;
      });
      await index.add([entry('racing')]);
      expect(await index.missing(['racing'])).toEqual(['racing']);
    });

    test('finds a lookalike among more jokes than one search brings', async () => {
      const store = (await fixture()).connect();
      const [common, rare] = ['房东说这房子拎包入住。', '老板说把公司当家。'];
      const crowd = Array.from({ length: 500 }, (_, at) => ({ id: String(at), text: common, source: '' }));
      await store.put([...crowd, { id: 'rare', text: rare, source: '' }]);
      const found = await store.sharingBands([common, rare].map(bandsOf), 2);
      expect(found).toMatchObject([[{ text: common }, { text: common }], [{ id: 'rare' }]]);
    });

    test("analyses an earlier analyser's jokes again, and knows which model started last", async () => {
      const { prefix, connect } = await fixture();
      const store = connect();
      await store.put([entry('a').joke]);
      await send('POST', `${prefix}-jokes-texts/_update/a?refresh`, { doc: { terms: 'x', termsVersion: 0 } });
      expect(await store.searchWords('段子', 1, [])).toEqual([]);
      await store.upgrade(signal);
      expect(await store.searchWords('段子', 1, [])).toMatchObject([{ jokeId: 'a' }]);

      for (const model of ['first', 'second', 'third', 'second']) await connect().noteStart(model);
      expect(await store.startedModels()).toEqual(['second', 'third', 'first']);
    });
  });
}
