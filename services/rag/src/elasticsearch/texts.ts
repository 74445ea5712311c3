import type { estypes } from '@elastic/elasticsearch';
import type { CorpusJoke, GetCorpusStatsResponse } from '@openmic/protocol';
import { bandsOf } from '../corpus/bands.ts';
import type { ElasticsearchConnection } from '../elasticsearch-connection.ts';
import { textIndex } from '../elasticsearch-schema.ts';
import { type JokePage, mostSources, type WordMatch } from '../joke-store.ts';
import { searchedText, termsOf, termsVersion } from '../terms.ts';
import {
  batches,
  batchSize,
  byIds,
  createIndex,
  hitsOf,
  search,
  type Signal,
  totalOf,
  writeBatch,
} from './requests.ts';

export const jokeFields = ['id', 'text', 'source', 'rating', 'title', 'topic', 'withheld'];

const isJoke = { exists: { field: 'id' } };
const isWithheld = { exists: { field: 'withheld' } };
/** A server with a small heap takes 1,024 clauses. */
const mostTerms = 1000;

/** The index of the jokes themselves, which no embedding model owns. */
export class Texts {
  readonly connection: ElasticsearchConnection;
  readonly alias: string;

  constructor(connection: ElasticsearchConnection, alias: string) {
    this.connection = connection;
    this.alias = alias;
  }

  /** Makes the index if it is not there. Each document is a pair of operations. */
  async write(documents: [action: object, body: object][], signal: Signal): Promise<void> {
    if (documents.length === 0) return;
    const { connection, alias } = this;
    if (!(await search(connection, { index: alias, size: 0 }, signal)))
      await createIndex(connection, textIndex(alias), signal);
    for (const batch of batches(documents)) await writeBatch(connection, alias, batch.flat(), signal);
  }

  put(jokes: readonly CorpusJoke[], signal: Signal): Promise<void> {
    return this.write(
      jokes.map((joke) => {
        const { id, text, source, rating, title, topic, withheld } = joke;
        const kept = { id, text, source, rating, title, topic, withheld };
        return [{ create: { _id: id } }, { ...kept, ...analysed(joke), bands: bandsOf(text).map(String) }];
      }),
      signal,
    );
  }

  async get(ids: readonly string[], signal: Signal): Promise<CorpusJoke[]> {
    const found = await byIds<CorpusJoke>(
      this.connection,
      { index: this.alias, ids, _source: jokeFields },
      signal,
    );
    return ids.flatMap((id) => found.get(id) ?? []).filter(({ id }) => id !== undefined);
  }

  async list({ limit, after, source, withheldOnly }: JokePage, signal: Signal): Promise<CorpusJoke[]> {
    const filter = [
      after === undefined ? isJoke : { range: { id: { gt: after } } },
      ...(source === undefined ? [] : [{ term: { source } }]),
      ...(withheldOnly ? [isWithheld] : []),
    ];
    return this.#jokes({ query: { bool: { filter } }, sort: [{ id: 'asc' }], size: limit }, signal);
  }

  async searchWords(
    query: string,
    count: number,
    excludedIds: readonly string[],
    signal: Signal,
  ): Promise<WordMatch[]> {
    const should = [...Map.groupBy(termsOf(query), (term) => term)]
      .slice(0, mostTerms)
      .map(([value, repeats]) => ({ term: { terms: { value, boost: repeats.length } } }));
    if (should.length === 0) return [];
    const request: estypes.SearchRequest = {
      index: this.alias,
      query: { bool: { should, minimum_should_match: 1, must_not: { ids: { values: [...excludedIds] } } } },
      sort: [{ _score: { order: 'desc' } }, { id: 'asc' }],
      size: count,
      _source: ['text'],
    };
    const hits = await hitsOf<{ text: string }>(this.connection, request, signal);
    return hits.map(({ _id, _source, _score }) => ({
      jokeId: _id,
      text: _source.text,
      score: Number(_score),
    }));
  }

  async stats(signal: Signal): Promise<Omit<GetCorpusStatsResponse, 'models'>> {
    const aggs = {
      withheld: { filter: isWithheld },
      sources: { terms: { field: 'source', size: mostSources } },
    };
    const request = { index: this.alias, query: isJoke, size: 0, track_total_hits: true, aggs };
    const response = await search(this.connection, request, signal);
    const { withheld, sources } = (response?.aggregations ?? {}) as {
      withheld?: { doc_count: number };
      sources?: { buckets: { key: string; doc_count: number }[] };
    };
    return {
      jokes: totalOf(response),
      withheld: withheld?.doc_count ?? 0,
      sources: sources?.buckets.map(({ key, doc_count }) => ({ name: key, jokes: doc_count })) ?? [],
    };
  }

  /** Brings the terms of an earlier analyser up to date. An update never brings back a joke that was removed meanwhile. */
  async analyseAgain(signal: Signal): Promise<void> {
    const stale = { query: { range: { termsVersion: { lt: termsVersion } } }, size: batchSize };
    for (let jokes; (jokes = await this.#jokes(stale, signal)).length > 0;)
      await this.write(
        jokes.map((joke) => [{ update: { _id: joke.id } }, { doc: analysed(joke) }]),
        signal,
      );
  }

  async #jokes(request: estypes.SearchRequest, signal: Signal): Promise<CorpusJoke[]> {
    const whole = { ...request, index: this.alias, _source: jokeFields };
    return (await hitsOf<CorpusJoke>(this.connection, whole, signal)).map(({ _source }) => _source);
  }
}

function analysed(joke: CorpusJoke): { terms: string | null; termsVersion: number } {
  return { terms: joke.withheld === undefined ? termsOf(searchedText(joke)).join(' ') : null, termsVersion };
}
