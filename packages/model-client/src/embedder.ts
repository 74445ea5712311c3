import { badInput } from '@openmic/errors';
import { providerOf } from './endpoint.ts';
import type { Endpoint } from './endpoint.ts';
import { request } from './http/connection.ts';
import { RejectedRequest } from './http/faults.ts';
import { patiently } from './http/patience.ts';
import { observed } from './observe.ts';
import { badEmbedding, toUnitLength } from './unit-length.ts';

export interface Embedder {
  name: string;
  /** One vector of length 1 for each text, in order. */
  embed(texts: string[], signal?: AbortSignal): Promise<Float32Array[]>;
}

/** With these, neither one input nor one batch passes OpenAI's token limits, even at two tokens a character. */
const longestText = 4000;
const usualBatch = 32;
const dashScopeBatch = 10;

export function createEmbedder(endpoint: Endpoint): Embedder {
  let batchSize = providerOf(endpoint) === 'dashscope' ? dashScopeBatch : usualBatch;
  let dimensions: number | undefined;

  async function embedBatch(input: string[], signal: AbortSignal | undefined): Promise<Float32Array[]> {
    // Without an explicit format, the package decodes a server's floats as base64, into zeros.
    const body = { model: endpoint.model, input, encoding_format: 'float' } as const;
    const reply = await patiently(signal, () =>
      observed(endpoint, { operation: 'embeddings' }, () =>
        request({ server: endpoint, privateTexts: input, signal }, async (client) =>
          (await client.embeddings.create(body, { signal }).asResponse()).json(),
        ),
      ),
    );
    return vectorsOf(reply, input.length).map((values) => {
      dimensions ??= values.length;
      if (values.length !== dimensions) throw badEmbedding(`${values.length} values after ${dimensions}`);
      return toUnitLength(values);
    });
  }

  return {
    name: endpoint.model,
    async embed(texts, signal): Promise<Float32Array[]> {
      if (texts.some((text) => !text.trim())) throw badInput('An empty text cannot be embedded.');
      const inputs = texts.map((text) => text.slice(0, longestText).toWellFormed());
      const vectors: Float32Array[] = [];
      while (vectors.length < inputs.length) {
        const batch = inputs.slice(vectors.length, vectors.length + batchSize);
        try {
          vectors.push(...(await embedBatch(batch, signal)));
        } catch (error) {
          const tooMany = error instanceof RejectedRequest && error.mentions(/batch|too many/i);
          if (!tooMany || batch.length === 1) throw error;
          batchSize = Math.ceil(batch.length / 2);
        }
      }
      return vectors;
    },
  };
}

function vectorsOf(reply: unknown, count: number): number[][] {
  const data = (reply as { data?: { index?: number; embedding?: unknown }[] } | null)?.data;
  if (!Array.isArray(data) || data.length !== count) {
    throw badEmbedding(`${Array.isArray(data) ? data.length : 'no'} vectors for ${count} texts`);
  }
  return data
    .toSorted((first, second) => (first?.index ?? 0) - (second?.index ?? 0))
    .map((item) => {
      const values = item?.embedding;
      if (Array.isArray(values) && values.every((value) => typeof value === 'number')) return values;
      throw badEmbedding('something other than a list of numbers');
    });
}
