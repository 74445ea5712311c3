import { DatabaseSync } from 'node:sqlite';
import type { CorpusJoke } from '@openmic/protocol';
import { expect, test } from 'vitest';
import { bandsOf } from '../corpus/bands.ts';
import { readStarterCorpus } from '../starter-corpus.ts';
import { termsOf } from '../terms.ts';
import { shelfSize } from './joke-rows.ts';
import { SqliteJokeStore } from './sqlite-joke-store.ts';

const prose = (await readStarterCorpus()).map(({ text }) => text).join('');
const jokes = Array.from({ length: 2.2 * shelfSize }, (_, at): CorpusJoke => {
  return { id: `joke${at}`, text: prose.slice(7 * at, 7 * at + 12 + (at % 23)), source: 'test' };
});

/** BM25 by the book. */
function bestOf(among: CorpusJoke[], query: string): object[] {
  const analysed = among.map(({ text }) => termsOf(text));
  const meanLength = analysed.flat().length / among.length;
  const weights = termsOf(query).map((term) => {
    const having = analysed.filter((terms) => terms.includes(term)).length;
    return { term, weight: Math.log(1 + (among.length - having + 0.5) / (having + 0.5)) };
  });
  const scoreOf = (terms: string[]): number =>
    weights.reduce((sum, { term, weight }) => {
      const uses = terms.filter((other) => other === term).length;
      return sum + (weight * uses) / (uses + 1.2 * (0.25 + (0.75 * terms.length) / meanLength));
    }, 0);
  return among
    .map(({ id }, at) => ({ jokeId: id, score: scoreOf(analysed[at]!) }))
    .toSorted((a, b) => b.score - a.score || a.jokeId.localeCompare(b.jokeId))
    .slice(0, 15)
    .map(({ jokeId, score }) => ({ jokeId, score: expect.closeTo(score, 6) }));
}

test('scores are exact BM25 over several shelves, while another process adds and removes jokes', async () => {
  using database = new DatabaseSync(':memory:');
  const [writer, reader] = [new SqliteJokeStore(database), new SqliteJokeStore(database)];
  const query = '我妈说老板的工资';
  await writer.put(jokes.slice(0, 1500));
  expect(await reader.searchWords(query, 15, [])).toMatchObject(bestOf(jokes.slice(0, 1500), query));
  await writer.put(jokes.slice(1500));
  const found = await reader.searchWords(query, 15, []);
  expect(found).toMatchObject(bestOf(jokes, query));

  const removed = await writer.remove(found.map(({ jokeId }) => jokeId));
  const left = jokes.filter(({ id }) => !removed.includes(id));
  expect(await reader.searchWords(query, 15, [])).toMatchObject(bestOf(left, query));

  database.exec('UPDATE corpus_shelves SET terms_version = 0; DELETE FROM corpus_postings');
  expect(await new SqliteJokeStore(database).searchWords(query, 15, [])).toMatchObject(bestOf(left, query));

  const sample = left.filter((_, at) => at % 100 === 0);
  const lookalikes = await reader.sharingBands(
    sample.map(({ text }) => bandsOf(text)),
    1,
  );
  expect(lookalikes.flat()).toEqual(sample);
});
