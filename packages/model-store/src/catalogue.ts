import type { Job, LocalModel } from './local-model.ts';

export interface HubModel {
  name: string;
  repository: string;
  /** The GGUF type to pick from the repository, or to convert to. */
  quantisation?: string | undefined;
  pooling?: LocalModel['pooling'];
  /** Taken only when asked for by name. */
  testsOnly?: boolean;
}

/** Best first. The later entries are converted on first use, for hubs that lack ready files. */
export const catalogue: Record<Job, readonly HubModel[]> = {
  chat: [
    {
      name: 'qwen3-4b-instruct-2507',
      repository: 'unsloth/Qwen3-4B-Instruct-2507-GGUF',
      quantisation: 'Q4_K_M',
    },
    { name: 'qwen3-4b', repository: 'Qwen/Qwen3-4B-GGUF', quantisation: 'Q4_K_M' },
    { name: 'smollm3-3b', repository: 'HuggingFaceTB/SmolLM3-3B', quantisation: 'Q4_0' },
    {
      name: 'granite-4.0-350m',
      repository: 'ibm-granite/granite-4.0-350m',
      quantisation: 'Q8_0',
      testsOnly: true,
    },
  ],
  embedding: [
    { name: 'bge-small-zh-v1.5', repository: 'Xenova/bge-small-zh-v1.5', pooling: 'cls' },
    {
      name: 'paraphrase-multilingual-minilm-l12-v2',
      repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
      pooling: 'mean',
    },
  ],
  voice: [{ name: 'kokoro-82m-v1.0', repository: 'onnx-community/Kokoro-82M-v1.0-ONNX' }],
};

export function rankedModels(job: Job): HubModel[] {
  return catalogue[job].filter((model) => !model.testsOnly);
}
