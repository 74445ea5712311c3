import type { DatabaseSync } from 'node:sqlite';
import { badInput } from '@openmic/errors';
import type { Candidate, CorpusJoke, GetCorpusStatsResponse, JokeCount } from '@openmic/protocol';
import { acquireFileLock } from '@openmic/toolbox';
import {
  type CorpusIndex,
  type JokePage,
  type JokeStore,
  mostSources,
  type WordMatch,
} from '../joke-store.ts';
import { asCorpusJoke } from '../starter-corpus.ts';
import { BandTable } from './band-table.ts';
import { BestJokes } from './best-jokes.ts';
import { Connection, type Row } from './connection.ts';
import { deleteJoke, insertJoke, jokeColumns, jokeOf } from './joke-rows.ts';
import { prepareSchema } from './schema.ts';
import { deleteVectors, insertVectors, VectorSearch } from './vector-blocks.ts';
import { WordSearch } from './word-search.ts';

/** The end of each database's queue for `exclusively`. */
const queues = new WeakMap<DatabaseSync, Promise<unknown>>();

/** Jokes are listed in the order in which they were stored. Opening migrates an older format. */
export class SqliteJokeStore implements JokeStore {
  readonly #sql: Connection;
  readonly #bands: BandTable;
  readonly #words: WordSearch;
  readonly #vectors: VectorSearch;

  constructor(database: DatabaseSync) {
    this.#sql = new Connection(database);
    prepareSchema(this.#sql);
    this.#bands = new BandTable(this.#sql);
    this.#words = new WordSearch(this.#sql);
    this.#vectors = new VectorSearch(this.#sql);
  }

  indexFor(model: string): CorpusIndex {
    const sql = this.#sql;
    const embedded =
      'SELECT 1 FROM corpus_jokes JOIN corpus_embedded USING (number) WHERE id = ? AND model = ?';
    return {
      jokeStore: this,
      missing: async (ids) => sql.reading(() => ids.filter((id) => !sql.get(embedded, id, model))),
      addVectors: async (entries) => sql.writing(() => insertVectors(sql, model, entries)),
      add: async (entries) => {
        sql.writing(() => {
          for (const { joke } of entries) insertJoke(sql, asCorpusJoke(joke));
          insertVectors(
            sql,
            model,
            entries.map(({ joke, vector }) => ({ id: joke.id, vector })),
          );
        });
        this.#words.seal();
      },
      search: async (vector, count, excludedIds): Promise<Candidate[]> =>
        this.#best(count, excludedIds, (best) => this.#vectors.score(model, vector, best)).map(
          ({ score, ...joke }) => ({ ...joke, similarity: score }),
        ),
    };
  }

  async put(jokes: readonly CorpusJoke[]): Promise<void> {
    this.#sql.writing(() => {
      for (const joke of jokes) insertJoke(this.#sql, joke);
    });
    this.#words.seal();
  }

  async get(ids: readonly string[]): Promise<CorpusJoke[]> {
    return this.#sql.reading(() => this.#find('id', ids));
  }

  async list(page: JokePage): Promise<{ joke: CorpusJoke; cursor: string }[]> {
    const { limit, after = '0', source, withheldOnly } = page;
    if (!/^\d{1,15}$/.test(after)) throw badInput('That page token is not from this corpus.');
    const filters = [
      source !== undefined && 'source = ?',
      withheldOnly && 'withheld IS NOT NULL',
      'number > ?',
    ];
    return this.#sql
      .all(
        `SELECT ${jokeColumns} FROM corpus_jokes WHERE ${filters.filter(Boolean).join(' AND ')} ORDER BY number LIMIT ?`,
        ...(source === undefined ? [] : [source]),
        Number(after),
        limit,
      )
      .map((row) => ({ joke: jokeOf(row), cursor: String(row.number) }));
  }

  async remove(ids: readonly string[]): Promise<string[]> {
    const removed = new Map<string, number>();
    this.#sql.writing(() => {
      for (const id of ids) {
        const number = deleteJoke(this.#sql, id);
        if (number !== undefined) removed.set(id, number);
      }
      deleteVectors(this.#sql, [...removed.values()]);
    });
    this.#words.seal();
    return [...removed.keys()];
  }

  async sharingBands(bands: readonly number[][], count: number): Promise<CorpusJoke[][]> {
    if (bands.length === 0) return [];
    return this.#sql.reading(() => {
      this.#bands.catchUp();
      return bands.map((own) => this.#find('number', this.#bands.find(own, count)));
    });
  }

  async searchWords(query: string, count: number, excludedIds: readonly string[]): Promise<WordMatch[]> {
    this.#words.seal();
    return this.#best(count, excludedIds, (best) => this.#words.score(query, best));
  }

  async stats(): Promise<GetCorpusStatsResponse> {
    const sql = this.#sql;
    const count = (where: string): number =>
      Number(sql.get(`SELECT count(*) AS n FROM corpus_jokes ${where}`)?.n);
    const named = ({ name, n }: Row): JokeCount => ({ name: String(name), jokes: Number(n) });
    const largestFirst = 'GROUP BY name ORDER BY n DESC, name';
    return sql.reading(() => ({
      jokes: count(''),
      withheld: count('WHERE withheld IS NOT NULL'),
      sources: sql
        .all(`SELECT source AS name, count(*) AS n FROM corpus_jokes ${largestFirst} LIMIT ${mostSources}`)
        .map(named),
      models: sql.all(`SELECT model AS name, sum(jokes) AS n FROM corpus_blocks ${largestFirst}`).map(named),
    }));
  }

  async dropVectors(model: string): Promise<void> {
    this.#sql.writing(() => {
      this.#sql.run('DELETE FROM corpus_embedded WHERE model = ?', model);
      this.#sql.run('DELETE FROM corpus_blocks WHERE model = ?', model);
    });
  }

  async hasMark(name: string): Promise<boolean> {
    return this.#sql.get('SELECT 1 FROM corpus_marks WHERE name = ?', name) !== undefined;
  }

  async setMark(name: string): Promise<void> {
    this.#sql.run('INSERT OR IGNORE INTO corpus_marks VALUES (?)', name);
  }

  /** Searches and embedding go on meanwhile: the lock is a file of its own. */
  exclusively(work: () => Promise<void>, signal: AbortSignal): Promise<void> {
    const { database } = this.#sql;
    const turn = (queues.get(database) ?? Promise.resolve()).then(async () => {
      signal.throwIfAborted();
      const path = database.location();
      using _lock = path
        ? await acquireFileLock(`${path}.admission`, { onWait: () => undefined, signal })
        : undefined;
      await work();
    });
    queues.set(
      database,
      turn.catch(() => undefined),
    );
    return turn;
  }

  #find(column: 'id' | 'number', keys: readonly (string | number)[]): CorpusJoke[] {
    const query = `SELECT ${jokeColumns} FROM corpus_jokes WHERE ${column} = ?`;
    return keys.flatMap((key) => this.#sql.all(query, key)).map(jokeOf);
  }

  #best(count: number, excludedIds: readonly string[], score: (best: BestJokes) => void): WordMatch[] {
    return this.#sql.reading(() => {
      const best = new BestJokes(this.#sql, count, excludedIds);
      score(best);
      return best.take();
    });
  }
}
