import type { estypes } from '@elastic/elasticsearch';
import { OpenMicError } from '@openmic/errors';
import { type ElasticsearchConnection, ignoring, isPassing } from '../elasticsearch-connection.ts';
import { type IndexMeta, indexMeta } from '../elasticsearch-schema.ts';

export type Signal = AbortSignal | undefined;
export type Hit<Source> = estypes.SearchHit<Source> & { _id: string; _source: Source };

export const batchSize = 500;
export const ignoringNoIndex = ignoring('index_not_found_exception');

export function batches<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / batchSize) }, (_, at) =>
    items.slice(at * batchSize, (at + 1) * batchSize),
  );
}

/** Nothing if the index does not exist. One that is still starting is waited for, and never seems empty. */
export function search<Source>(
  connection: ElasticsearchConnection,
  request: estypes.SearchRequest,
  signal: Signal,
): Promise<estypes.SearchResponse<Source> | undefined> {
  const whole = { track_total_hits: false, ...request, allow_partial_search_results: false };
  return connection.request(
    (client, options) => client.search<Source>(whole, options).catch(ignoringNoIndex),
    signal,
  );
}

export async function hitsOf<Source>(
  connection: ElasticsearchConnection,
  request: estypes.SearchRequest,
  signal: Signal,
): Promise<Hit<Source>[]> {
  return ((await search(connection, request, signal))?.hits.hits ?? []) as Hit<Source>[];
}

export function totalOf(response: estypes.SearchResponse | undefined): number {
  const total = response?.hits.total ?? 0;
  return typeof total === 'number' ? total : total.value;
}

/** The documents that exist, by id. */
export async function byIds<Source>(
  connection: ElasticsearchConnection,
  { ids, ...request }: { index: string; ids: readonly string[]; _source: string[] | false },
  signal: Signal,
): Promise<Map<string, Source>> {
  const found = new Map<string, Source>();
  for (const values of batches([...new Set(ids)])) {
    const page = { ...request, query: { ids: { values } }, size: values.length };
    for (const { _id, _source } of await hitsOf<Source>(connection, page, signal)) found.set(_id, _source);
  }
  return found;
}

/** The indices of vectors that a name, an alias or a pattern stands for. */
export async function vectorIndices(
  connection: ElasticsearchConnection,
  pattern: string,
  signal: Signal,
): Promise<(IndexMeta & { index: string })[]> {
  const found = await connection.request(
    (client, options) => client.indices.getMapping({ index: pattern }, options).catch(ignoringNoIndex),
    signal,
  );
  return Object.entries(found ?? {}).flatMap(([index, { mappings }]) => {
    const meta = indexMeta.safeParse(mappings._meta).data;
    return meta ? [{ ...meta, index }] : [];
  });
}

export async function createIndex(
  connection: ElasticsearchConnection,
  request: estypes.IndicesCreateRequest,
  signal: Signal,
): Promise<void> {
  await connection.request(
    (client, options) =>
      client.indices.create(request, options).catch(ignoring('resource_already_exists_exception')),
    signal,
  );
}

/**
 * One bulk request, which every replica can search once it resolves. Writing needs an
 * alias, or else the server would make an index that was just dropped anew, with no mapping.
 */
export function writeBatch(
  connection: ElasticsearchConnection,
  alias: string,
  operations: object[],
  signal: Signal,
): Promise<void> {
  return connection.request(async (client, options) => {
    const { items } = await client.bulk(
      { index: alias, require_alias: true, refresh: true, operations },
      options,
    );
    const outcomes = items.flatMap((item) => Object.values(item));
    // It is there already, or there is nothing left to change.
    const isMoot = ({ status, error }: estypes.BulkResponseItem): boolean =>
      status === 409 || error?.type === 'document_missing_exception';
    const failed = outcomes.filter((outcome) => outcome.error && !isMoot(outcome));
    if (!failed[0]) return;
    const { _id, error } = failed[0];
    const reason = error?.caused_by?.reason ?? error?.reason;
    throw new OpenMicError(
      'jokes-refused',
      `${connection.name} refused ${failed.length} of ${items.length} jokes. The first is ${_id}: ${reason}`,
      {
        hint: "See Elasticsearch's log, and its free disk space.",
        retryable: failed.every(({ status }) => isPassing(status)),
      },
    );
  }, signal);
}

export async function deleteIds(
  connection: ElasticsearchConnection,
  alias: string,
  ids: readonly string[],
  signal: Signal,
): Promise<void> {
  // Deleting nothing would still cost a refresh.
  const present = [...(await byIds(connection, { index: alias, ids, _source: false }, signal)).keys()];
  for (const batch of batches(present))
    await writeBatch(
      connection,
      alias,
      batch.map((_id) => ({ delete: { _id } })),
      signal,
    );
}
