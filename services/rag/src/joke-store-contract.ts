import { setTimeout as sleep } from 'node:timers/promises';
import type { CorpusJoke } from '@openmic/protocol';
import { describe, expect, test } from 'vitest';
import { bandsOf } from './corpus/bands.ts';
import type { JokePage, JokeStore } from './joke-store.ts';

/** A new, empty store. */
export interface JokeStoreFixture extends AsyncDisposable {
  /** Each call is another replica's connection to it. */
  connect: () => JokeStore;
}

const { signal } = new AbortController();
const [east, north] = [Float32Array.of(1, 0), Float32Array.of(0, 1)];

const rent = { id: 'rent', text: '房东说这房子拎包入住，我去了才知道只放得下那个包。', source: 'a.csv' };
const cat = { id: 'cat', text: '房东不让养猫，我说这是室友。', source: 'a.csv', rating: 0, title: '标题' };
const work = {
  id: 'work',
  text: '老板说把公司当家，我就穿着睡衣来了，还连了WiFi。',
  source: 'b.csv',
  topic: '加班',
};
const crude = {
  id: 'crude',
  text: '房东房东，一句不能上台的粗话。',
  source: 'b.csv',
  withheld: 'obscene: 粗话',
};
const jokes: CorpusJoke[] = [rent, cat, work, crude];

async function wordIds(
  store: JokeStore,
  query: string,
  count = 9,
  excluded: string[] = [],
): Promise<string[]> {
  return (await store.searchWords(query, count, excluded)).map(({ jokeId }) => jokeId);
}

async function nearestIds(store: JokeStore, model: string, vector = east): Promise<string[]> {
  return (await store.indexFor(model).search(vector, 9, [])).map(({ jokeId }) => jokeId);
}

async function listedIds(store: JokeStore, page: Partial<JokePage> = {}): Promise<string[]> {
  return (await store.list({ limit: 9, ...page })).map(({ joke }) => joke.id);
}

/** What every joke store must do. Run `describeJokeIndex` on its `indexFor` as well. */
export function describeJokeStore(name: string, open: () => Promise<JokeStoreFixture>): void {
  describe(`${name} keeps the joke store contract`, () => {
    test('an empty store answers every question', async () => {
      await using fixture = await open();
      const store = fixture.connect();
      await store.put([]);
      await store.dropVectors('model');
      expect(await store.stats()).toEqual({ jokes: 0, withheld: 0, sources: [], models: [] });
      expect(await store.sharingBands([bandsOf(rent.text)], 3)).toEqual([[]]);
      for (const answer of [store.get(['a']), store.remove(['a']), listedIds(store), wordIds(store, '房东')])
        expect(await answer).toEqual([]);
    });

    test('another replica gets each joke whole, and putting one again changes nothing', async () => {
      await using fixture = await open();
      await fixture.connect().put(jokes);
      await fixture.connect().put([{ ...rent, text: '别的话', source: 'c.csv' }]);
      const found = await fixture.connect().get(['work', 'unknown', 'crude', 'rent', 'cat']);
      expect(found).toEqual([work, crude, rent, cat]);
    });

    test('pages give each joke once, also when the last one seen is removed', async () => {
      await using fixture = await open();
      const store = fixture.connect();
      await store.put(jokes);
      const first = await store.list({ limit: 2 });
      const firstIds = first.map(({ joke }) => joke.id);
      expect(await listedIds(store, { withheldOnly: true })).toEqual(['crude']);
      expect((await listedIds(store, { source: 'a.csv' })).toSorted()).toEqual(['cat', 'rent']);
      expect(await listedIds(store, { source: 'a.csv', withheldOnly: true })).toEqual([]);
      await store.remove(firstIds);
      const rest = await listedIds(fixture.connect(), { after: first[1]?.cursor });
      expect([...firstIds, ...rest].toSorted()).toEqual(['cat', 'crude', 'rent', 'work']);
    });

    test('words find jokes that have no vector, by text and topic but not by title', async () => {
      await using fixture = await open();
      const store = fixture.connect();
      await store.put(jokes);
      expect(await store.searchWords('房东养猫', 1, [])).toEqual([
        { jokeId: 'cat', text: cat.text, score: expect.any(Number) },
      ]);
      expect(await wordIds(store, '房东养猫')).toEqual(['cat', 'rent']);
      expect(await wordIds(store, '房东养猫', 1, ['cat', 'unknown'])).toEqual(['rent']);
      for (const query of ['加班', 'ｗｉｆｉ']) expect(await wordIds(store, query)).toEqual(['work']);
      for (const query of ['标题', '粗话', '"* OR (', '？']) expect(await wordIds(store, query)).toEqual([]);
    });

    test('jokes whose words tie come in the order of their ids', async () => {
      await using fixture = await open();
      const store = fixture.connect();
      await store.put(Array.from('dbeca', (id) => ({ ...rent, id })));
      expect(await wordIds(store, '房东', 3, ['b'])).toEqual(['a', 'c', 'd']);
    });

    test('bands find the closest jokes first, withheld ones too', async () => {
      await using fixture = await open();
      const store = fixture.connect();
      const longer = { ...rent, id: 'longer', text: `${rent.text}真是的` };
      await store.sharingBands([bandsOf(rent.text)], 1);
      await fixture.connect().put([longer, ...jokes]);
      const bands = [rent.text, '毫不相干的另外一句', crude.text].map(bandsOf);
      expect(await store.sharingBands(bands, 5)).toEqual([[rent, longer], [], [crude]]);
      expect(await store.sharingBands(bands, 1)).toEqual([[rent], [], [crude]]);
    });

    test('a vector is kept only for a stored joke that is not withheld, and only the first', async () => {
      await using fixture = await open();
      const store = fixture.connect();
      const index = store.indexFor('model');
      await store.put(jokes);
      await index.addVectors(['rent', 'crude', 'unknown'].map((id) => ({ id, vector: east })));
      await index.addVectors(['rent', 'cat'].map((id) => ({ id, vector: north })));
      expect(await nearestIds(store, 'model')).toEqual(['rent', 'cat']);
      expect(await index.missing(['rent', 'work', 'crude', 'unknown'])).toEqual(['work', 'crude', 'unknown']);
      expect(await store.stats()).toEqual({
        jokes: 4,
        withheld: 1,
        sources: [
          { name: 'a.csv', jokes: 2 },
          { name: 'b.csv', jokes: 2 },
        ],
        models: [{ name: 'model', jokes: 2 }],
      });
    });

    test('a removed joke is gone for every replica and every model, and can be stored again', async () => {
      await using fixture = await open();
      const store = fixture.connect();
      const entries = [rent, cat].map((joke) => ({ joke, vector: east }));
      for (const model of ['old', 'new']) await store.indexFor(model).add(entries);
      const sightings = async (): Promise<string[][]> => [
        await nearestIds(store, 'old'),
        await nearestIds(store, 'new'),
        await wordIds(store, '房东养猫'),
        (await store.sharingBands([cat.text, rent.text].map(bandsOf), 5)).flat().map(({ id }) => id),
      ];
      expect(await sightings()).toEqual(Array(4).fill(['cat', 'rent']));
      expect(await fixture.connect().remove(['unknown', 'cat', 'cat'])).toEqual(['cat']);
      expect(await sightings()).toEqual(Array(4).fill(['rent']));
      await store.put([cat]);
      expect(await store.indexFor('old').missing(['cat', 'rent'])).toEqual(['cat']);
    });

    test("dropping one model's vectors keeps the jokes and the other's", async () => {
      await using fixture = await open();
      const store = fixture.connect();
      const up = Float32Array.of(0, 0, 1);
      await store.indexFor('old').add([{ joke: rent, vector: east }]);
      await store.indexFor('new').addVectors([{ id: 'rent', vector: up }]);
      expect(await nearestIds(store, 'old')).toEqual(['rent']);
      await fixture.connect().dropVectors('old');
      expect(await nearestIds(store, 'old')).toEqual([]);
      expect(await nearestIds(store, 'new', up)).toEqual(['rent']);
      expect(await store.stats()).toMatchObject({ jokes: 1, models: [{ name: 'new', jokes: 1 }] });
    });

    test('a mark is seen by every replica, and is no joke', async () => {
      await using fixture = await open();
      const store = fixture.connect();
      expect(await store.hasMark('done')).toBe(false);
      await Promise.all([fixture.connect().setMark('done'), fixture.connect().setMark('done')]);
      expect([await store.hasMark('done'), await store.hasMark('other')]).toEqual([true, false]);
      expect(await listedIds(store)).toEqual([]);
    });

    test('exclusive work never overlaps, and a failure frees the store', async () => {
      await using fixture = await open();
      const store = fixture.connect();
      await expect(store.exclusively(() => Promise.reject(new Error('Broken.')), signal)).rejects.toThrow(
        'Broken',
      );
      const steps: string[] = [];
      const step = async (): Promise<void> => {
        steps.push('in');
        await sleep(30);
        steps.push('out');
      };
      await Promise.all(
        [store, store, fixture.connect()].map((replica) => replica.exclusively(step, signal)),
      );
      expect(steps).toEqual(['in', 'out', 'in', 'out', 'in', 'out']);
    });
  });
}
