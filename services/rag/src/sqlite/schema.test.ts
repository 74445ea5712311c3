import { copyFile, mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test, vi } from 'vitest';
import { SqliteJokeIndex } from '../sqlite-joke-index.ts';
import { loadStarterCorpus, readStarterCorpus } from '../starter-corpus.ts';
import { SqliteJokeStore } from './sqlite-joke-store.ts';

const starters = await readStarterCorpus();
const own = { id: 'own', text: '我家的猫每天准时叫我起床，然后它自己去睡。', source: 'notebook' };

/**
 * The first format's `SqliteJokeIndex` wrote it: the first 40 starter jokes and `own`, each a twentieth of a radian
 * further for the model `first`, and three of them on the axes for `second`.
 */
async function openFirstFormat(): Promise<{ database: DatabaseSync } & AsyncDisposable> {
  const stack = new AsyncDisposableStack();
  const path = join(
    stack.use(await mkdtempDisposable(join(tmpdir(), 'openmic-test-'))).path,
    'corpus.sqlite',
  );
  await copyFile(join(import.meta.dirname, 'saved-corpora/format-1.sqlite'), path);
  return { database: stack.use(new DatabaseSync(path)), [Symbol.asyncDispose]: () => stack.disposeAsync() };
}

test("a corpus of the first format opens with every joke and every model's vectors", async () => {
  await using saved = await openFirstFormat();
  const index = new SqliteJokeIndex(saved.database, 'first');
  const store = new SqliteJokeStore(saved.database);
  const jokes = [...starters.slice(0, 40), own];
  expect((await store.list({ limit: 99 })).map(({ joke }) => joke)).toEqual(jokes);
  expect(await index.search(Float32Array.of(1, 0), 99, [])).toEqual(
    jokes.map(({ id, text }, at) => ({ jokeId: id, text, similarity: expect.closeTo(Math.cos(at / 20), 6) })),
  );
  expect(await store.indexFor('second').search(Float32Array.of(0, 1, 0), 1, [])).toMatchObject([
    { jokeId: starters[1]!.id, similarity: 1 },
  ]);
  expect(await store.searchWords('猫叫我起床', 1, [])).toMatchObject([{ jokeId: 'own' }]);

  const embed = vi.fn(async (texts: string[]) => texts.map(() => Float32Array.of(0, 1)));
  await loadStarterCorpus({ index, embedder: { name: 'first', embed } }, new AbortController());
  expect(embed.mock.calls.flatMap(([texts]) => texts)).toHaveLength(starters.length - 40);
});

test('a migration that fails leaves the first format as it was', async () => {
  await using saved = await openFirstFormat();
  const { database } = saved;
  database.exec("UPDATE vectors SET vector = x'00' WHERE model = 'second'");
  expect(() => new SqliteJokeStore(database)).toThrow(RangeError);
  expect(database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").all()).toEqual([
    { name: 'jokes' },
    { name: 'vectors' },
  ]);
});

test('a newer format is refused with the way out', async () => {
  using database = new DatabaseSync(':memory:');
  await new SqliteJokeStore(database).put([own]);
  database.exec('UPDATE corpus_format SET version = 3');
  expect(() => new SqliteJokeStore(database)).toThrow(
    expect.objectContaining({
      code: 'corpus-too-new',
      message: expect.stringContaining('format 3'),
      hint: expect.stringContaining('Update'),
    }),
  );
});
