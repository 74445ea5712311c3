import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { appendFile, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Embedder } from '@openmic/model-client';

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

/** Keeps each vector in `directory`, by model and text. A line that an interrupted run left unfinished is passed over. */
export async function cachedEmbedder(embedder: Embedder, directory: string): Promise<Embedder> {
  await mkdir(directory, { recursive: true });
  const path = join(directory, `${encodeURIComponent(embedder.name)}.txt`);
  const saved = existsSync(path) ? await readFile(path, 'utf8') : '';
  const vectors = new Map<string, Float32Array>();
  for (const [, hash = '', bytes = ''] of saved.matchAll(/^(\w{64}) (\S+);$/gm))
    vectors.set(hash, new Float32Array(Uint8Array.from(Buffer.from(bytes, 'base64')).buffer));

  return {
    name: embedder.name,
    async embed(texts, signal) {
      const lacking = [...new Set(texts)].filter((text) => !vectors.has(hashOf(text)));
      if (lacking.length > 0) {
        const lines = (await embedder.embed(lacking, signal)).map((vector, at) => {
          const hash = hashOf(lacking[at] ?? '');
          vectors.set(hash, vector);
          return `\n${hash} ${Buffer.from(vector.slice().buffer).toString('base64')};`;
        });
        await appendFile(path, lines.join(''));
      }
      return texts.flatMap((text) => vectors.get(hashOf(text)) ?? []);
    },
  };
}
