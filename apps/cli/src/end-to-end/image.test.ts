import { expect, test } from 'vitest';
import { make, startCreator } from './creator.ts';

const localEmbedder = { OPENMIC_EMBEDDING_MODEL: undefined };

test.for([
  { image: 'agent', args: ['serve', 'render'], env: {}, said: 'Use the openmic-render image' },
  { image: 'rag', args: ['serve', 'model'], env: {}, said: 'Use the openmic-model image' },
  { image: 'agent', args: ['serve', 'rag'], env: localEmbedder, said: 'Use the openmic-rag image' },
  { image: 'render', args: make(), env: {}, said: '--server HOST:PORT' },
  // These two pass the check, and go on to their settings.
  { image: 'agent', args: ['serve', 'rag'], env: {}, said: 'NATS_URL is not set' },
  { image: 'rag', args: ['serve', 'rag'], env: localEmbedder, said: 'NATS_URL is not set' },
])('$args in the $image image says $said', async ({ image, args, env, said }) => {
  await using creator = await startCreator();
  expect(await creator.run(args, { env: { ...env, OPENMIC_IMAGE: image } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(said),
  });
});
