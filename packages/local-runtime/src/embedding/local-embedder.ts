import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { toUnitLength } from '@openmic/model-client';
import type { Embedder } from '@openmic/model-client';
import type { LocalModel } from '@openmic/model-store';
import type { Tensor } from 'onnxruntime-node';
import { loadFailure } from '../load-failure.ts';
import { loadEncoder } from './encoder.ts';

interface Input {
  position: number;
  ids: number[];
}

const tokensPerBatch = 1024;

export function loadLocalEmbedder(model: LocalModel): Promise<Embedder> {
  return load(model).catch((error: unknown) => Promise.reject(loadFailure(model, error)));
}

async function load({ name, path, pooling = 'mean' }: LocalModel): Promise<Embedder> {
  const { InferenceSession, Tensor } = await import('onnxruntime-node');
  const encoder = await loadEncoder(path);
  const session = await InferenceSession.create(join(path, 'model.onnx'), {
    logSeverityLevel: 4,
    intraOpNumThreads: Math.min(8, availableParallelism()),
    // Threads that spin while idle would take the chat model's cores.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  });
  const outputName =
    session.outputNames.find((output) => output === 'last_hidden_state') ?? session.outputNames[0];

  async function embedBatch(batch: Input[]): Promise<Tensor> {
    const width = Math.max(...batch.map(({ ids }) => ids.length));
    const tensor = (valueOf: (id: number | undefined) => number): Tensor => {
      const values = batch.flatMap(({ ids }) =>
        Array.from({ length: width }, (_, at) => BigInt(valueOf(ids[at]))),
      );
      return new Tensor('int64', BigInt64Array.from(values), [batch.length, width]);
    };
    const feeds = Object.entries({
      input_ids: tensor((id) => id ?? encoder.padId),
      attention_mask: tensor((id) => (id === undefined ? 0 : 1)),
      token_type_ids: tensor(() => 0),
    }).filter(([input]) => session.inputNames.includes(input));
    return (await session.run(Object.fromEntries(feeds)))[outputName ?? ''] as Tensor;
  }

  return {
    name,
    async embed(texts, signal): Promise<Float32Array[]> {
      const vectors: Float32Array[] = [];
      const inputs = texts.map((text, position) => ({ position, ids: encoder.encode(text) }));
      for (const batch of batchesByLength(inputs)) {
        signal?.throwIfAborted();
        const output = await embedBatch(batch);
        for (const [row, { position, ids }] of batch.entries()) {
          vectors[position] = pool(output, row, pooling === 'cls' ? 1 : ids.length);
        }
      }
      return vectors;
    },
  };
}

/** Texts of like length go together, so that little work is spent on padding. */
function batchesByLength(inputs: Input[]): Input[][] {
  const batches: Input[][] = [];
  for (const input of inputs.toSorted((first, second) => first.ids.length - second.ids.length)) {
    const open = batches.at(-1);
    if (open && (open.length + 1) * input.ids.length <= tokensPerBatch) open.push(input);
    else batches.push([input]);
  }
  return batches;
}

/** The direction of the mean of a row's first token vectors. A graph that pools by itself has just one. */
function pool({ data, dims }: Tensor, row: number, tokens: number): Float32Array {
  const size = dims.at(-1) ?? 0;
  const width = dims.length === 3 ? (dims[1] ?? 0) : 1;
  const values = (data as Float32Array).subarray(
    row * width * size,
    (row * width + Math.min(tokens, width)) * size,
  );
  const sum = new Float64Array(size);
  for (const [index, value] of values.entries()) sum[index % size] = (sum[index % size] ?? 0) + value;
  return toUnitLength(sum);
}
