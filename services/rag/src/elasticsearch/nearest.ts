import type { estypes } from '@elastic/elasticsearch';

/** The server compares every vector when the filter leaves no more than this, so a small corpus is searched exactly. */
const fewestCandidates = 500;
const mostCandidates = 10_000;

export function nearestRequest(
  vector: Float32Array,
  count: number,
  excludedIds: readonly string[],
): estypes.SearchRequest {
  // The server breaks ties by the order of storage, so it is asked for many and they are cut after sorting by id.
  const k = Math.min(Math.max(fewestCandidates, 10 * count), mostCandidates);
  const filter = {
    bool: { filter: { exists: { field: 'id' } }, must_not: { ids: { values: [...excludedIds] } } },
  };
  return {
    knn: { field: 'vector', query_vector: [...vector], k, num_candidates: k, filter },
    sort: [{ _score: { order: 'desc' } }, { id: 'asc' }],
    size: Math.min(count, k),
  };
}

/** The score is (1 + cosine) / 2. */
export function cosineOf(hit: estypes.SearchHit): number {
  return 2 * Number(hit._score) - 1;
}
