import { DatabaseSync } from 'node:sqlite';
import { AddJokesRequest, type CorpusJoke, ListJokesRequest, ListJokesResponse } from '@openmic/protocol';
import { expect, test, vi } from 'vitest';
import { SqliteJokeStore } from '../sqlite/sqlite-joke-store.ts';
import { loadStarterCorpus, readStarterCorpus, starterSource } from '../starter-corpus.ts';
import { createCorpus } from './corpus.ts';
import { jokeId } from './joke-id.ts';
import { batchLength } from './limits.ts';
import { awaitingReembed } from './unembedded.ts';

const { signal } = new AbortController();
const starters = await readStarterCorpus();
const penguin = '企鹅去面试，老板问它有什么特长。它说：我每天都穿着礼服来上班。';
const snail = '蜗牛说它也背着房贷，我说你那个至少是独栋，还能跟着人走。';
const crude = '企鹅没被录取，出门就骂：操你妈的礼服。';

function corpusOn(database: DatabaseSync, name = 'model') {
  const store = new SqliteJokeStore(database);
  const embed = vi.fn(async (texts: string[]) => texts.map(() => Float32Array.of(1)));
  const embedder = { name, embed };
  const corpus = createCorpus({ store, embedder: async () => embedder });
  async function add(jokes: (string | Partial<CorpusJoke>)[], dryRun = false) {
    const whole = jokes.map((joke) => ({
      source: 'mine',
      ...(typeof joke === 'string' ? { text: joke } : joke),
    }));
    return (await corpus.addJokes(AddJokesRequest.fromPartial({ jokes: whole, dryRun }), signal)).fates;
  }
  const embedded = () => embed.mock.calls.flatMap(([texts]) => texts);
  return { ...corpus, store, embedder, add, embedded };
}

/** Each has characters of its own. */
function distinct(count: number, length = 12): string[] {
  return Array.from({ length: count }, (_, at) =>
    String.fromCodePoint(
      ...Array.from({ length }, (_unused, place) => 0x3400 + ((at * 13 + place * (1 + at)) % 6007)),
    ),
  );
}

test('each joke gets its fate, and only those that may be retrieved are embedded', async () => {
  using database = new DatabaseSync(':memory:');
  const corpus = corpusOn(database);
  const jokes = [
    penguin,
    penguin,
    `笑话：${penguin}`,
    crude,
    '……',
    '长'.repeat(5001),
    `${starters[0]!.text}哈哈`,
  ];
  const fates = [
    { id: jokeId(penguin) },
    { id: jokeId(penguin), skipped: 'duplicate' },
    { id: jokeId(penguin), skipped: 'near-duplicate' },
    { id: jokeId(crude), withheld: 'obscene: 操你妈' },
    { id: expect.any(String), skipped: 'no-words' },
    { id: expect.any(String), skipped: 'too-long' },
    { id: starters[0]!.id, skipped: 'near-duplicate' },
  ];
  expect(await corpus.add(jokes, true)).toEqual(fates);
  expect(await corpus.getCorpusStats({}, signal)).toMatchObject({ jokes: starters.length, models: [] });
  expect(await corpus.add(jokes)).toEqual(fates);
  expect((await corpus.add(jokes)).filter(({ skipped }) => !skipped)).toEqual([]);
  expect(corpus.embedded()).toEqual([penguin]);

  const { hits } = await corpus.searchJokes({ query: '企鹅的礼服', count: 30 }, signal);
  expect(hits.map(({ joke }) => joke?.text).filter((text) => text?.includes('企鹅'))).toEqual([penguin]);
});

test.for([
  ['after it', [[0], [1]]],
  ['before it', [[1], [0]]],
  ['in its batch', [[0, 1]]],
] as const)("a withheld joke's clean version is kept when it comes %s", async ([, batches]) => {
  using database = new DatabaseSync(':memory:');
  const corpus = corpusOn(database);
  const versions = [`操你妈，${snail}`, snail] as const;
  for (const batch of batches) await corpus.add(batch.map((at) => versions[at]));
  expect(corpus.embedded()).toEqual([snail]);
  expect(await corpus.getCorpusStats({}, signal)).toMatchObject({ withheld: 1 });
});

test('a topic is searched, so it is screened too', async () => {
  using database = new DatabaseSync(':memory:');
  expect(await corpusOn(database).add([{ text: snail, topic: '做爱' }])).toMatchObject([
    { withheld: expect.stringContaining('做爱') },
  ]);
});

test('a request cannot withhold a joke or release one, nor replace one by giving its id', async () => {
  using database = new DatabaseSync(':memory:');
  const corpus = corpusOn(database);
  const jokes = [
    { id: 'kept', text: penguin, withheld: 'no reason' },
    { id: 'kept', text: snail },
    { id: 'not an id', text: crude, withheld: undefined },
  ];
  expect(await corpus.add(jokes)).toEqual([
    { id: 'kept' },
    { id: jokeId(snail) },
    { id: jokeId(crude), withheld: expect.any(String) },
  ]);
  expect((await corpus.add([...jokes, penguin])).map(({ skipped }) => skipped)).toEqual(
    Array(4).fill('duplicate'),
  );
});

test('a batch whose embedding failed is finished when it comes again', async () => {
  using database = new DatabaseSync(':memory:');
  const corpus = corpusOn(database);
  corpus.embedder.embed.mockRejectedValueOnce(new Error('Away.'));
  await expect(corpus.add([penguin, snail])).rejects.toThrow('Away');
  expect(await awaitingReembed(corpus.store, 'model', signal)).toBe(2);
  await corpus.add([penguin, snail]);
  expect(await awaitingReembed(corpus.store, 'model', signal)).toBe(0);
});

test('of two near duplicates that come at once, one is kept', async () => {
  using database = new DatabaseSync(':memory:');
  const fates = await Promise.all([penguin, `${penguin}哈哈`].map((text) => corpusOn(database).add([text])));
  expect(fates.flat().filter(({ skipped }) => !skipped)).toHaveLength(1);
});

test('hundreds of jokes in one frame all survive, and a repeat of the last is still found', async () => {
  using database = new DatabaseSync(':memory:');
  const corpus = corpusOn(database);
  const jokes = distinct(400).map((ending) => `${penguin}${ending}`);
  const fates = [...(await corpus.add(jokes.slice(0, 200))), ...(await corpus.add(jokes.slice(200)))];
  expect(fates.filter(({ skipped }) => skipped)).toEqual([]);
  expect(await corpus.add([`${jokes.at(-1)}！！`])).toEqual([
    { id: fates.at(-1)!.id, skipped: 'near-duplicate' },
  ]);
});

test('starter jokes that were removed come back for no model', async () => {
  using database = new DatabaseSync(':memory:');
  const removal = await corpusOn(database).removeJokes({ ids: [], source: starterSource }, signal);
  expect(removal).toEqual({ removedIds: starters.map(({ id }) => id), more: false });
  const { store, embedder } = corpusOn(database, 'other');
  await loadStarterCorpus({ index: store.indexFor('other'), embedder }, { signal });
  expect(await store.stats()).toMatchObject({ jokes: 0, models: [] });
});

test('pages of the longest jokes fit in a message, and miss none', async () => {
  using database = new DatabaseSync(':memory:');
  const corpus = corpusOn(database);
  const jokes = distinct(70, 5000).map((text, at) => ({ id: `long${at}`, text, source: 'long' }));
  await corpus.store.put(jokes);
  await expect(corpus.add(jokes)).rejects.toMatchObject({ code: 'bad-input' });
  const pages = [];
  for (let pageToken = ''; pages.length === 0 || pageToken !== ''; pageToken = pages.at(-1)!.nextPageToken)
    pages.push(await corpus.listJokes(ListJokesRequest.fromPartial({ source: 'long', pageToken }), signal));
  expect(pages.flatMap((page) => page.jokes)).toEqual(jokes);
  expect(pages[0]!.jokes).toHaveLength(batchLength(jokes));
  expect(Math.max(...pages.map((page) => ListJokesResponse.encode(page).finish().length))).toBeLessThan(
    510_000,
  );
});

test('old vectors are not dropped while the new ones are incomplete', async () => {
  using database = new DatabaseSync(':memory:');
  await corpusOn(database, 'old').add([penguin, crude]);
  const corpus = corpusOn(database, 'new');
  const { nextPageToken: pageToken } = await corpus.reembedJokes({ pageToken: '' }, signal);
  await expect(corpus.dropOldVectors({}, signal)).rejects.toMatchObject({ code: 'reembed-unfinished' });
  expect(await corpus.reembedJokes({ pageToken }, signal)).toMatchObject({ nextPageToken: '' });
  expect(await corpus.dropOldVectors({}, signal)).toEqual({ droppedModels: ['old'] });
});
