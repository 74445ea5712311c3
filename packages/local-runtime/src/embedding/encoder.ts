import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

interface TokenizerFile {
  truncation?: { max_length: number } | null;
  padding?: { pad_id: number } | null;
}

export interface Encoder {
  padId: number;
  /** Token ids, cut to the length that the model takes, with its closing token kept. */
  encode(text: string): number[];
}

const longestInput = 512;
/** No token is this long, so text past this many characters a token is never reached. */
const charactersPerToken = 32;

export async function loadEncoder(folder: string): Promise<Encoder> {
  const { Tokenizer } = await import('@huggingface/tokenizers');
  const readJson = async <T>(path: string): Promise<T> => JSON.parse(await readFile(path, 'utf8')) as T;
  const file = await readJson<TokenizerFile>(join(folder, 'tokenizer.json'));
  const configPath = join(folder, 'tokenizer_config.json');
  const config = existsSync(configPath) ? await readJson<{ model_max_length?: number }>(configPath) : {};
  const tokenizer = new Tokenizer(file, config);
  const limit = Math.min(longestInput, file.truncation?.max_length ?? config.model_max_length ?? Infinity);
  const closing = tokenizer.encode('').ids.slice(1);
  return {
    padId: file.padding?.pad_id ?? tokenizer.token_to_id('<pad>') ?? 0,
    encode(text): number[] {
      const { ids } = tokenizer.encode(text.slice(0, limit * charactersPerToken));
      return ids.length <= limit ? ids : [...ids.slice(0, limit - closing.length), ...closing];
    },
  };
}
