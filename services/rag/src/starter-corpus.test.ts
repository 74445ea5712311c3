import { DatabaseSync } from 'node:sqlite';
import { expect, test, vi } from 'vitest';
import { SqliteJokeIndex } from './sqlite-joke-index.ts';
import { loadStarterCorpus, readStarterCorpus } from './starter-corpus.ts';

const jokes = await readStarterCorpus();
const { signal } = new AbortController();

function libraryOn(database: DatabaseSync, name: string) {
  const embed = vi.fn(async (texts: string[]) => texts.map(() => Float32Array.of(1)));
  const embedded = () => embed.mock.calls.flatMap(([texts]) => texts);
  return { index: new SqliteJokeIndex(database, name), embedder: { name, embed }, embedded };
}

test('there are at least 300 jokes over at least 30 topics, all labelled model-written', () => {
  const topics = Map.groupBy(jokes, ({ topic }) => topic);
  expect(jokes.length).toBeGreaterThanOrEqual(300);
  expect([...topics.values()].filter(({ length }) => length >= 5).length).toBeGreaterThanOrEqual(30);
  expect(new Set(jokes.map(({ source }) => source))).toEqual(new Set(['model-written']));
});

test('each joke is one short line of Chinese', () => {
  expect(jokes.filter(({ text }) => !/^(?=.*\p{Script=Han}{3}).{15,200}$/u.test(text))).toEqual([]);
});

test('no two jokes share an id, or twelve characters in a row', () => {
  const runs = jokes.flatMap(({ text }) => {
    const letters = text.replaceAll(/[^\p{L}\p{N}]/gu, '');
    return [...new Set(Array.from({ length: letters.length - 11 }, (_, at) => letters.slice(at, at + 12)))];
  });
  expect(new Set(jokes.map(({ id }) => id)).size).toBe(jokes.length);
  expect([...Map.groupBy(runs, (run) => run).values()].filter(({ length }) => length > 1)).toEqual([]);
});

test('each joke is embedded once by each model, with its topic', async () => {
  using database = new DatabaseSync(':memory:');
  const [first, second] = [libraryOn(database, 'first'), libraryOn(database, 'second')];
  for (const library of [first, second, first]) await loadStarterCorpus(library, { signal });
  expect(first.embedded()).toEqual(jokes.map(({ topic, text }) => `${topic}：${text}`));
  expect(second.embedded()).toEqual(first.embedded());
});

test('an interrupted load goes on where it stopped', async () => {
  using database = new DatabaseSync(':memory:');
  const [broken, mended] = [libraryOn(database, 'model'), libraryOn(database, 'model')];
  broken.embedder.embed
    .mockImplementationOnce(async (texts) => texts.map(() => Float32Array.of(1)))
    .mockRejectedValueOnce(new Error('Interrupted.'));
  await expect(loadStarterCorpus(broken, { signal })).rejects.toThrow('Interrupted');
  await loadStarterCorpus(mended, { signal });
  expect(mended.embedded()).toHaveLength(jokes.length - broken.embedder.embed.mock.calls[0]![0].length);
  expect(await mended.index.missing(jokes.map(({ id }) => id))).toEqual([]);
});
