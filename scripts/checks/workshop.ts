import { defaultCacheDirectory, type Workshop } from '@openmic/toolbox';

/** The cache and the hub that the real tests use. */
export const workshop: Workshop = {
  cacheDirectory: process.env.OPENMIC_CACHE || defaultCacheDirectory(),
  hubUrl: (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, ''),
  hubToken: process.env.HF_TOKEN || undefined,
  notify: (message) => process.stderr.write(`${message}\n`),
  progress: ({ label, done, total }) => {
    if (done === total) process.stderr.write(`${label}: done.\n`);
  },
};
