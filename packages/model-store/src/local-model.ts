export type Job = 'chat' | 'embedding' | 'voice';

export interface LocalModel {
  /** Recorded in shows and indexes. */
  name: string;
  /** For chat, a GGUF file. For embedding and voice, a folder with `model.onnx` and `tokenizer.json`. */
  path: string;
  /** How an embedder's token vectors become one. */
  pooling?: 'mean' | 'cls';
}
