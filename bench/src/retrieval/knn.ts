import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OpenMicError } from '@openmic/errors';
import { corpusLimits, type JokeIndex } from '@openmic/rag';
import { ElasticsearchJokeStore } from '@openmic/rag/elasticsearch';
import { startElasticsearch } from '@openmic/servers/elasticsearch';
import type { Workshop } from '@openmic/toolbox';
import { startProfilingProxy } from './profiling-proxy.ts';
import { rounded, top } from './recall.ts';

interface KnnTrial {
  embeddingModel: string;
  entries: Parameters<JokeIndex['add']>[0];
  /** Holds the same entries. */
  exact: JokeIndex;
  queries: Float32Array[];
}

interface Agreement {
  shareOfExactTop10: number;
  meanVectorsCompared: number;
  /** Those that compared fewer vectors than there are. */
  approximateSearches: number;
}

interface KnnFigures {
  searches: number;
  vectors: number;
  asImported: Agreement;
  merged: Agreement;
}

/**
 * How much of the exact top 10 the product's kNN search returns. The server compares every vector of a small segment,
 * and a fresh index has only small ones, so it is measured again after merging them, as time would.
 */
export async function measureKnn(
  { embeddingModel, entries, exact, queries }: KnnTrial,
  workshop: Workshop,
): Promise<KnnFigures> {
  const { signal } = workshop;
  await using directory = await mkdtempDisposable(join(tmpdir(), 'openmic-bench-'));
  await using server = await startElasticsearch({ directory: directory.path, workshop });
  await using proxy = await startProfilingProxy(server.url);
  await using store = new ElasticsearchJokeStore({ url: proxy.url });
  const index = store.indexFor(embeddingModel);
  for (let start = 0; start < entries.length; start += corpusLimits.batchJokes)
    await index.add(entries.slice(start, start + corpusLimits.batchJokes), signal);

  async function measure(): Promise<Agreement> {
    let [wanted, returned] = [0, 0];
    for (const vector of queries) {
      const found = new Set((await index.search(vector, top, [], signal)).map(({ jokeId }) => jokeId));
      const best = await exact.search(vector, top, [], signal);
      wanted += best.length;
      returned += best.filter(({ jokeId }) => found.has(jokeId)).length;
    }
    const comparisons = proxy.comparisons.splice(0);
    return {
      shareOfExactTop10: rounded(returned / wanted),
      meanVectorsCompared: Math.round(
        comparisons.reduce((sum, count) => sum + count, 0) / comparisons.length,
      ),
      approximateSearches: comparisons.filter((count) => count < entries.length).length,
    };
  }

  const asImported = await measure();
  for (const action of ['_forcemerge?max_num_segments=1', '_refresh']) {
    const reply = await fetch(`${server.url}/${action}`, { method: 'POST', signal });
    if (!reply.ok)
      throw new OpenMicError('merge-failed', `Elasticsearch refused ${action}: ${await reply.text()}`);
  }
  return { searches: queries.length, vectors: entries.length, asImported, merged: await measure() };
}
