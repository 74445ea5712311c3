import { setImmediate } from 'node:timers/promises';
import type { Embedder } from '@openmic/model-client';

const sliceLength = 32;

/** An embedder for long batches. It pauses between slices, so that a show's query waits for one slice at most. */
export function besideShows(embedder: Embedder): Embedder {
  return {
    name: embedder.name,
    async embed(texts, signal) {
      const vectors: Float32Array[] = [];
      for (let start = 0; start < texts.length; start += sliceLength) {
        await setImmediate(undefined, { signal });
        vectors.push(...(await embedder.embed(texts.slice(start, start + sliceLength), signal)));
      }
      return vectors;
    },
  };
}
