import { join } from 'node:path';
import { badInput } from '@openmic/errors';
import { loadLocalEmbedder } from '@openmic/local-runtime';
import { ensureModel } from '@openmic/model-store';
import type { Benchmark } from '../benchmark.ts';
import { parseFlags, wholeNumber } from '../flags.ts';
import { cachedEmbedder } from './cached-embedder.ts';
import { runRetrieval } from './run-retrieval.ts';

export const retrieval: Benchmark = async ([file, ...args], workshop) => {
  if (!file || file.startsWith('-'))
    throw badInput('Name a collection of jokes with titles first.', 'Run: scripts/bench retrieval FILE');
  const flags = parseFlags(args, {
    'tuning-only': { type: 'boolean', default: false },
    'no-knn': { type: 'boolean', default: false },
    'knn-searches': { type: 'string', default: '500' },
  });
  const knnSearches = flags['no-knn'] ? 0 : wholeNumber('--knn-searches', flags['knn-searches']);
  async function openEmbedder() {
    const model = await ensureModel(
      'embedding',
      workshop,
      process.env.OPENMIC_LOCAL_EMBEDDING_MODEL || undefined,
    );
    return cachedEmbedder(await loadLocalEmbedder(model), join(workshop.cacheDirectory, 'bench', 'vectors'));
  }
  return runRetrieval({ file, openEmbedder, tuningOnly: flags['tuning-only'], knnSearches }, workshop);
};
