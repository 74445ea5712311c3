import { appendFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import type { CorpusRecord } from '@openmic/corpus-files';
import { SqliteJokeStore } from '@openmic/rag';
import { temporaryFolder } from '@openmic/toolbox/test-workshop';
import { expect, test } from 'vitest';
import { cachedEmbedder } from './cached-embedder.ts';
import { storeAndAsk } from './questions.ts';
import { type Hits, summarise } from './recall.ts';

const record = (title: string | undefined, text: string): CorpusRecord => ({
  kind: 'joke',
  place: { file: 'a.tsv', at: 'row 1' },
  source: 'a.tsv',
  title,
  topic: title,
  text,
});

test("titles are never indexed, and a dropped duplicate's title asks for the joke that was kept", async () => {
  using database = new DatabaseSync(':memory:');
  const store = new SqliteJokeStore(database);
  const [rent, gym] = ['房东说拎包入住，去了才知道只放得下包。', '办了健身卡，瘦下来的只有钱包。'];
  const records = [
    record('蜗居', rent),
    record('蜗居', rent),
    record('斗室', rent),
    record('蜗居', gym),
    record(undefined, '闹钟响了三遍，醒的是邻居。'),
  ];
  const { jokes, questions, counts } = await storeAndAsk(records, store, new AbortController().signal);
  expect(questions.map(({ title, jokeId }) => [title, jokes.find(({ id }) => id === jokeId)!.text])).toEqual([
    ['蜗居', rent],
    ['斗室', rent],
    ['蜗居', gym],
  ]);
  expect(questions[0]!.half).toBe(questions[1]!.half);
  expect(counts).toEqual({ read: 5, dropped: 2, withheld: 0, indexed: 3, questions: 3, sharingTitle: 2 });
  expect(await store.searchWords('蜗斗室', 10, [])).toEqual([]);
});

test('the interval comes from the questions on which two searches differ', () => {
  const times = (length: number, lexical: boolean, fused: boolean): Hits[] =>
    Array.from({ length }, () => ({ dense: false, lexical, fused }));
  const hits = [
    times(50, true, true),
    times(15, false, true),
    times(5, true, false),
    times(30, false, false),
  ];
  expect(summarise(hits.flat())).toMatchObject({
    recallAt10: { dense: 0, lexical: 0.55, fused: 0.65 },
    fusedOverLexical: { won: 15, lost: 5, gain: 0.1, interval95: [0.0146, 0.1854] },
  });
});

test('a text is embedded once for each model, across runs and after a torn write', async () => {
  const folder = await temporaryFolder();
  const embedded: string[] = [];
  const open = (name: string) =>
    cachedEmbedder(
      {
        name,
        async embed(texts) {
          embedded.push(...texts);
          return texts.map(({ length }) => Float32Array.of(length, 0.5));
        },
      },
      folder,
    );
  await (await open('a/b')).embed(['一', '一']);
  await appendFile(join(folder, (await readdir(folder))[0]!), `\n${'0'.repeat(64)} AAA`);
  await (await open('a/b')).embed(['二二']);
  expect(await (await open('a/b')).embed(['二二', '一'])).toEqual([
    Float32Array.of(2, 0.5),
    Float32Array.of(1, 0.5),
  ]);
  await (await open('other')).embed(['一']);
  expect(embedded).toEqual(['一', '二二', '一']);
});
