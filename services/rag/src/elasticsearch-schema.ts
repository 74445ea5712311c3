import type { estypes } from '@elastic/elasticsearch';
import { z } from 'zod';

/** What an index records of the model that filled it. */
export const indexMeta = z.object({ embeddingModel: z.string(), dimensions: z.number() });
export type IndexMeta = z.infer<typeof indexMeta>;

/** Its name is fixed, so of several replicas that create it at once only one can. */
export function firstIndex(alias: string, meta: IndexMeta): estypes.IndicesCreateRequest {
  return {
    index: `${alias}-000001`,
    aliases: { [alias]: {} },
    settings: { number_of_shards: 1, auto_expand_replicas: '0-1' },
    mappings: {
      _meta: meta,
      dynamic: 'strict',
      properties: {
        id: { type: 'keyword' },
        text: { type: 'text' },
        source: { type: 'keyword' },
        vector: {
          type: 'dense_vector',
          dims: meta.dimensions,
          index: true,
          similarity: 'cosine',
          // The default is quantised, in a way that changes with the server's version.
          index_options: { type: 'hnsw', m: 16, ef_construction: 100 },
        },
      },
    },
  };
}
