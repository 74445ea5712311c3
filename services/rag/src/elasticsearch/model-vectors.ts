import { createHash } from 'node:crypto';
import { OpenMicError } from '@openmic/errors';
import type { Candidate } from '@openmic/protocol';
import type { ElasticsearchConnection } from '../elasticsearch-connection.ts';
import { type Lease, withLease } from '../elasticsearch-lease.ts';
import { type IndexMeta, vectorIndex } from '../elasticsearch-schema.ts';
import type { Joke } from '../joke-index.ts';
import type { CorpusIndex, JokeStore } from '../joke-store.ts';
import { asCorpusJoke } from '../starter-corpus.ts';
import { cosineOf, nearestRequest } from './nearest.ts';
import {
  batches,
  byIds,
  createIndex,
  deleteIds,
  hitsOf,
  type Signal,
  vectorIndices,
  writeBatch,
} from './requests.ts';

export interface VectorPlace {
  connection: ElasticsearchConnection;
  prefix: string;
  lease: Omit<Lease, 'id'>;
}

/** A model's name may hold anything, and an index's may not. */
export function vectorAlias(prefix: string, model: string): string {
  return `${prefix}-jokes-vectors-${createHash('sha256').update(model).digest('hex').slice(0, 16)}`;
}

/** One model's index of `{ id, vector }`. The jokes' own index decides what a search may give. */
export class ModelVectors implements CorpusIndex {
  readonly jokeStore: JokeStore;
  readonly #connection: ElasticsearchConnection;
  readonly #model: string;
  readonly #alias: string;
  readonly #lease: Lease;

  constructor(jokeStore: JokeStore, { connection, prefix, lease }: VectorPlace, model: string) {
    this.jokeStore = jokeStore;
    this.#connection = connection;
    this.#model = model;
    this.#alias = vectorAlias(prefix, model);
    this.#lease = { ...lease, id: this.#alias };
  }

  async missing(ids: readonly string[], signal?: AbortSignal): Promise<string[]> {
    const present = await byIds(this.#connection, { index: this.#alias, ids, _source: false }, signal);
    return ids.filter((id) => !present.has(id));
  }

  async add(entries: readonly { joke: Joke; vector: Float32Array }[], signal?: AbortSignal): Promise<void> {
    await this.jokeStore.put(
      entries.map(({ joke }) => asCorpusJoke(joke)),
      signal,
    );
    await this.addVectors(
      entries.map(({ joke, vector }) => ({ id: joke.id, vector })),
      signal,
    );
  }

  async addVectors(
    entries: readonly { id: string; vector: Float32Array }[],
    signal?: AbortSignal,
  ): Promise<void> {
    for (const batch of batches(entries)) {
      const before = await this.#retrievable(
        batch.map(({ id }) => id),
        signal,
      );
      const wanted = batch.filter(({ id }) => before.has(id));
      if (!wanted[0]) continue;
      const meta = (await this.#find(signal)) ?? (await this.#create(wanted[0].vector.length, signal));
      for (const { vector } of wanted) this.#assertFits(vector, meta);
      signal?.throwIfAborted();

      // A joke that is removed meanwhile must leave no vector to be counted, so these steps are not called off.
      const operations = wanted.flatMap(({ id, vector }) => [
        { create: { _id: id } },
        { id, vector: [...vector] },
      ]);
      await writeBatch(this.#connection, this.#alias, operations, undefined);
      const after = await this.#retrievable([...before.keys()], undefined);
      await deleteIds(
        this.#connection,
        this.#alias,
        [...before.keys()].filter((id) => !after.has(id)),
        undefined,
      );
    }
  }

  async search(
    vector: Float32Array,
    count: number,
    excludedIds: readonly string[],
    signal?: AbortSignal,
  ): Promise<Candidate[]> {
    const meta = await this.#find(signal);
    if (!meta) return [];
    this.#assertFits(vector, meta);
    const request = { index: this.#alias, ...nearestRequest(vector, count, excludedIds), _source: false };
    const hits = await hitsOf(this.#connection, request, signal);
    const ids = hits.map(({ _id }) => _id);
    const texts = await this.#retrievable(ids, signal);
    // A removal that is under way, or was cut short, has vectors without jokes.
    const gone = ids.filter((id) => !texts.has(id));
    if (gone.length > 0) return this.search(vector, count, [...excludedIds, ...gone], signal);
    return hits.map((hit) => ({
      jokeId: hit._id,
      text: texts.get(hit._id) ?? '',
      similarity: cosineOf(hit),
    }));
  }

  exclusively(work: () => Promise<void>, signal: AbortSignal): Promise<void> {
    return withLease(this.#connection, this.#lease, work, signal);
  }

  async #retrievable(ids: string[], signal: Signal): Promise<Map<string, string>> {
    const jokes = await this.jokeStore.get(ids, signal);
    return new Map(jokes.filter(({ withheld }) => withheld === undefined).map(({ id, text }) => [id, text]));
  }

  async #find(signal: Signal): Promise<IndexMeta | undefined> {
    return (await vectorIndices(this.#connection, this.#alias, signal))[0];
  }

  async #create(dimensions: number, signal: Signal): Promise<IndexMeta> {
    const meta = { embeddingModel: this.#model, dimensions };
    await createIndex(this.#connection, vectorIndex(this.#alias, meta), signal);
    return (await this.#find(signal)) ?? meta;
  }

  #assertFits({ length }: Float32Array, { dimensions }: IndexMeta): void {
    if (length === dimensions) return;
    throw new OpenMicError(
      'index-mismatch',
      `In ${this.#connection.name}, ${this.#alias} holds ${dimensions} dimensions for ${this.#model}, which now gives ${length}.`,
      { hint: 'Give the new embedding model a name of its own.' },
    );
  }
}
