import type { CorpusJoke, GetCorpusStatsResponse } from '@openmic/protocol';
import { ElasticsearchConnection, type ElasticsearchConnectionOptions } from '../elasticsearch-connection.ts';
import { withLease } from '../elasticsearch-lease.ts';
import { readPrefix } from '../elasticsearch-schema.ts';
import type { CorpusIndex, JokePage, JokeStore, WordMatch } from '../joke-store.ts';
import { adoptFirstFormat } from './first-format.ts';
import { findLookalikes } from './lookalikes.ts';
import { ModelVectors, vectorAlias, type VectorPlace } from './model-vectors.ts';
import { Notes } from './notes.ts';
import { deleteIds, ignoringNoIndex, search, type Signal, totalOf, vectorIndices } from './requests.ts';
import { Texts } from './texts.ts';

export interface ElasticsearchJokeStoreOptions extends ElasticsearchConnectionOptions {
  /** Jokes are in `PREFIX-jokes-texts`, vectors in `PREFIX-jokes-vectors-HASH`, and leases in `PREFIX-leases`. */
  prefix?: string | undefined;
  /** How long the others wait for a replica that died with a lease. */
  leaseMs?: number | undefined;
}

/** A cluster's corpus. It keeps nothing in memory, so replicas of any number of embedding models can share it. */
export class ElasticsearchJokeStore implements JokeStore, AsyncDisposable {
  readonly #connection: ElasticsearchConnection;
  readonly #place: VectorPlace;
  readonly #texts: Texts;
  readonly #marks: Notes;
  readonly #starts: Notes;

  constructor(options: ElasticsearchJokeStoreOptions) {
    const prefix = readPrefix(options.prefix);
    const connection = new ElasticsearchConnection(options);
    this.#connection = connection;
    this.#place = {
      connection,
      prefix,
      lease: { index: `${prefix}-leases`, leaseMs: options.leaseMs ?? 30_000 },
    };
    this.#texts = new Texts(connection, `${prefix}-jokes-texts`);
    this.#marks = new Notes(this.#texts, 'mark');
    this.#starts = new Notes(this.#texts, 'model');
  }

  /** Fails, without waiting for a restart, if the server is away or refuses the credentials. */
  async verify(signal?: AbortSignal): Promise<void> {
    const index = this.#texts.alias;
    await this.#connection.request(
      (client, options) => client.indices.getMapping({ index }, options).catch(ignoringNoIndex),
      signal,
      0,
    );
  }

  /** Takes in what earlier releases stored, with no model. Each replica calls it at its start. */
  async upgrade(signal: AbortSignal): Promise<void> {
    await adoptFirstFormat(this, this.#texts, `${this.#place.prefix}-jokes`, signal);
    await this.#texts.analyseAgain(signal);
  }

  /** Records that a replica starts with this model. */
  noteStart(embeddingModel: string, signal?: AbortSignal): Promise<void> {
    return this.#starts.add([embeddingModel], signal);
  }

  /** Every model that a replica has started with, the latest first. */
  startedModels(signal?: AbortSignal): Promise<string[]> {
    return this.#starts.latestFirst(signal);
  }

  indexFor(embeddingModel: string): CorpusIndex {
    return new ModelVectors(this, this.#place, embeddingModel);
  }

  put(jokes: readonly CorpusJoke[], signal?: AbortSignal): Promise<void> {
    return this.#texts.put(jokes, signal);
  }

  get(ids: readonly string[], signal?: AbortSignal): Promise<CorpusJoke[]> {
    return this.#texts.get(ids, signal);
  }

  async list(page: JokePage, signal?: AbortSignal): Promise<{ joke: CorpusJoke; cursor: string }[]> {
    return (await this.#texts.list(page, signal)).map((joke) => ({ joke, cursor: joke.id }));
  }

  /** Vectors go first, so that a crash leaves none to be counted, and again last, for those that came meanwhile. */
  async remove(ids: readonly string[], signal?: AbortSignal): Promise<string[]> {
    const stored = (await this.get([...new Set(ids)], signal)).map(({ id }) => id);
    // A removal that stopped half-way would leave jokes without vectors, so it is not called off.
    await this.#removeVectors(stored);
    await deleteIds(this.#connection, this.#texts.alias, stored, undefined);
    await this.#removeVectors(stored);
    return stored;
  }

  sharingBands(bands: readonly number[][], count: number, signal?: AbortSignal): Promise<CorpusJoke[][]> {
    return findLookalikes(this.#texts, bands, count, signal);
  }

  searchWords(
    query: string,
    count: number,
    excludedIds: readonly string[],
    signal?: AbortSignal,
  ): Promise<WordMatch[]> {
    return this.#texts.searchWords(query, count, excludedIds, signal);
  }

  async stats(signal?: AbortSignal): Promise<GetCorpusStatsResponse> {
    const counting = (await this.#models(signal)).map(async ({ name, alias }) => {
      const request = { index: alias, size: 0, track_total_hits: true };
      return { name, jokes: totalOf(await search(this.#connection, request, signal)) };
    });
    const models = (await Promise.all(counting))
      .filter(({ jokes }) => jokes > 0)
      .toSorted((a, b) => b.jokes - a.jokes || (a.name < b.name ? -1 : 1));
    return { ...(await this.#texts.stats(signal)), models };
  }

  async dropVectors(embeddingModel: string, signal?: AbortSignal): Promise<void> {
    const alias = vectorAlias(this.#place.prefix, embeddingModel);
    for (const { index } of await vectorIndices(this.#connection, alias, signal))
      await this.#connection.request(
        (client, options) => client.indices.delete({ index }, options).catch(ignoringNoIndex),
        signal,
      );
  }

  async hasMark(name: string, signal?: AbortSignal): Promise<boolean> {
    return (await this.#marks.missing([name], signal)).length === 0;
  }

  setMark(name: string, signal?: AbortSignal): Promise<void> {
    return this.#marks.add([name], signal);
  }

  exclusively(work: () => Promise<void>, signal: AbortSignal): Promise<void> {
    return withLease(this.#connection, { ...this.#place.lease, id: 'storing' }, work, signal);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#connection[Symbol.asyncDispose]();
  }

  async #models(signal: Signal): Promise<{ name: string; alias: string }[]> {
    const { prefix } = this.#place;
    const indices = await vectorIndices(this.#connection, `${prefix}-jokes-vectors-*`, signal);
    const names = new Set(indices.map(({ embeddingModel }) => embeddingModel));
    return [...names].map((name) => ({ name, alias: vectorAlias(prefix, name) }));
  }

  async #removeVectors(ids: string[]): Promise<void> {
    for (const { alias } of await this.#models(undefined))
      await deleteIds(this.#connection, alias, ids, undefined);
  }
}
