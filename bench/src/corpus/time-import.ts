import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { OpenMicError } from '@openmic/errors';
import { startScriptedEndpoint } from '@openmic/testing';
import { embeddingModel, vectorOf } from './vectors.ts';

export interface ImportFigures {
  seconds: number;
  peakMegabytes: number;
  imported: number;
  embedded: number;
  skippedByReason: Record<string, number>;
}

const main = fileURLToPath(import.meta.resolve('@openmic/cli/src/main.ts'));

/** Runs `openmic corpus import FILE --json` as a process of its own, from its start to its end. */
export async function timeImport(
  file: string,
  home: string,
  signal: AbortSignal | undefined,
): Promise<ImportFigures> {
  let embedded = 0;
  await using endpoint = await startScriptedEndpoint(
    () => Promise.reject(new Error('An import does not chat.')),
    {
      embeddings({ body }) {
        const texts: string[] = body.input;
        embedded += texts.length;
        return {
          status: 200,
          body: { data: texts.map((one, index) => ({ index, embedding: vectorOf(one) })) },
        };
      },
    },
  );
  const env = {
    PATH: process.env.PATH,
    TMPDIR: process.env.TMPDIR,
    OPENMIC_HOME: home,
    OPENMIC_EMBEDDING_BASE_URL: endpoint.baseUrl,
    OPENMIC_EMBEDDING_MODEL: embeddingModel,
  };
  const preload = ['--no-warnings', '--import', import.meta.resolve('./report-memory.ts')];

  const startedAt = performance.now();
  const child = spawn(process.execPath, [...preload, main, 'corpus', 'import', file, '--json'], {
    cwd: dirname(file),
    env,
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
    signal,
  });
  const [[code], output, kibibytes] = await Promise.all([
    once(child, 'close'),
    text(child.stdio[1] as Readable),
    text(child.stdio[3] as Readable),
  ]);
  const seconds = (performance.now() - startedAt) / 1000;
  if (code !== 0) throw new OpenMicError('import-failed', `The import ended with status ${code}.`);
  const { imported, skippedByReason } = JSON.parse(output);
  return { seconds, peakMegabytes: (Number(kibibytes) * 1024) / 1e6, imported, embedded, skippedByReason };
}
