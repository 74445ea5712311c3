import { OpenMicError } from '@openmic/errors';
import type { CorpusJoke } from '@openmic/protocol';
import { isPassing } from '../elasticsearch-connection.ts';
import { batchSize, hitsOf, type Signal } from './requests.ts';
import { jokeFields, type Texts } from './texts.ts';

/** `JokeStore.sharingBands`. Most jokes resemble none, so one search finds the few that need a search of their own. */
export async function findLookalikes(
  texts: Texts,
  bands: readonly number[][],
  count: number,
  signal: Signal,
): Promise<CorpusJoke[][]> {
  const lists = bands.map((list) => list.map(String));
  const mayBeStored = await sieve(texts, lists.flat(), signal);
  const leads = lists.map((list) => list.filter(mayBeStored));
  const found = await rank(
    texts,
    leads.filter((list) => list.length > 0),
    count,
    signal,
  );
  return leads.map((list) => (list.length > 0 ? (found.shift() ?? []) : []));
}

async function sieve(
  { connection, alias }: Texts,
  bands: string[],
  signal: Signal,
): Promise<(band: string) => boolean> {
  if (bands.length === 0) return () => false;
  const request = { index: alias, query: { terms: { bands } }, size: batchSize, _source: ['bands'] };
  const hits = await hitsOf<{ bands: string[] }>(connection, request, signal);
  const stored = new Set(hits.flatMap(({ _source }) => _source.bands));
  return (band) => hits.length === batchSize || stored.has(band);
}

async function rank(
  { connection, alias }: Texts,
  lists: string[][],
  count: number,
  signal: Signal,
): Promise<CorpusJoke[][]> {
  if (lists.length === 0) return [];
  // With no total and no second sort key, the server can skip through a band that thousands of jokes have.
  const searches = lists.flatMap((list) => [
    { allow_partial_search_results: false },
    {
      query: { bool: { should: list.map((bands) => ({ constant_score: { filter: { term: { bands } } } })) } },
      size: count,
      track_total_hits: false,
      _source: jokeFields,
    },
  ]);
  return connection.request(async (client, options) => {
    const { responses } = await client.msearch<CorpusJoke>({ index: alias, searches }, options);
    return responses.map((response) => {
      if ('hits' in response) return response.hits.hits.flatMap(({ _source }) => _source ?? []);
      throw new OpenMicError(
        'elasticsearch-refused',
        `${connection.name} refused: ${response.error.reason}`,
        {
          hint: "See Elasticsearch's log.",
          retryable: isPassing(response.status),
        },
      );
    });
  }, signal);
}
