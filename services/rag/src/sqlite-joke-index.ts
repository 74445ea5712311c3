import type { DatabaseSync } from 'node:sqlite';
import type { Candidate } from '@openmic/protocol';
import type { Joke } from './joke-index.ts';
import type { CorpusIndex, JokeStore } from './joke-store.ts';
import { SqliteJokeStore } from './sqlite/sqlite-joke-store.ts';

/** Exact cosine over vectors in SQLite. They are kept by model, so two models' vectors are never compared. */
export class SqliteJokeIndex implements CorpusIndex {
  readonly jokeStore: JokeStore;
  readonly #index: CorpusIndex;

  constructor(database: DatabaseSync, embeddingModel: string) {
    this.jokeStore = new SqliteJokeStore(database);
    this.#index = this.jokeStore.indexFor(embeddingModel);
  }

  missing(ids: readonly string[]): Promise<string[]> {
    return this.#index.missing(ids);
  }

  add(entries: readonly { joke: Joke; vector: Float32Array }[]): Promise<void> {
    return this.#index.add(entries);
  }

  addVectors(entries: readonly { id: string; vector: Float32Array }[]): Promise<void> {
    return this.#index.addVectors(entries);
  }

  search(vector: Float32Array, count: number, excludedIds: readonly string[]): Promise<Candidate[]> {
    return this.#index.search(vector, count, excludedIds);
  }
}
