import type { DatabaseSync } from 'node:sqlite';
import { OpenMicError } from '@openmic/errors';
import type { Candidate } from '@openmic/protocol';
import type { Joke, JokeIndex } from './joke-index.ts';

/** Exact cosine over vectors in SQLite. They are kept by model, so two models' vectors are never compared. */
export class SqliteJokeIndex implements JokeIndex {
  readonly #database: DatabaseSync;
  readonly #model: string;

  constructor(database: DatabaseSync, embeddingModel: string) {
    this.#database = database;
    this.#model = embeddingModel;
    database.exec(`
      CREATE TABLE IF NOT EXISTS jokes (id TEXT PRIMARY KEY, text TEXT NOT NULL, source TEXT NOT NULL) STRICT;
      CREATE TABLE IF NOT EXISTS vectors (
        model TEXT NOT NULL,
        joke_id TEXT NOT NULL REFERENCES jokes ON DELETE CASCADE,
        vector BLOB NOT NULL,
        PRIMARY KEY (model, joke_id)
      ) STRICT`);
  }

  async missing(ids: readonly string[]): Promise<string[]> {
    const find = this.#database.prepare('SELECT 1 FROM vectors WHERE model = ? AND joke_id = ?');
    return ids.filter((id) => !find.get(this.#model, id));
  }

  async add(entries: readonly { joke: Joke; vector: Float32Array }[]): Promise<void> {
    const addJoke = this.#database.prepare('INSERT OR IGNORE INTO jokes VALUES (?, ?, ?)');
    const addVector = this.#database.prepare('INSERT OR IGNORE INTO vectors VALUES (?, ?, ?)');
    this.#database.exec('BEGIN IMMEDIATE');
    try {
      for (const { joke, vector } of entries) {
        addJoke.run(joke.id, joke.text, joke.source);
        addVector.run(
          this.#model,
          joke.id,
          new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength),
        );
      }
      this.#database.exec('COMMIT');
    } finally {
      if (this.#database.isTransaction) this.#database.exec('ROLLBACK');
    }
  }

  async search(vector: Float32Array, count: number, excludedIds: readonly string[]): Promise<Candidate[]> {
    const excluded = new Set(excludedIds);
    const rows = this.#database
      .prepare('SELECT joke_id, vector FROM vectors WHERE model = ?')
      .iterate(this.#model);
    const textOf = this.#database.prepare('SELECT text FROM jokes WHERE id = ?');
    return Iterator.from(rows)
      .filter((row) => !excluded.has(String(row.joke_id)))
      .map((row) => ({
        jokeId: String(row.joke_id),
        similarity: this.#cosine(vector, row.vector as Uint8Array),
      }))
      .toArray()
      .sort((a, b) => b.similarity - a.similarity || a.jokeId.localeCompare(b.jokeId))
      .slice(0, count)
      .map((nearest) => ({ ...nearest, text: String(textOf.get(nearest.jokeId)?.text) }));
  }

  #cosine(query: Float32Array, bytes: Uint8Array): number {
    const stored = new Float32Array(bytes.buffer, bytes.byteOffset, bytes.byteLength / 4);
    if (stored.length !== query.length) {
      const message = `The index holds ${stored.length} dimensions for ${this.#model}, which now gives ${query.length}.`;
      throw new OpenMicError('index-mismatch', message, {
        hint: 'Give the new embedding model a name of its own.',
      });
    }
    let sum = 0;
    for (let index = 0; index < query.length; index++) sum += (query[index] ?? 0) * (stored[index] ?? 0);
    return sum;
  }
}
