import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defaultCacheDirectory, type Workshop } from '@openmic/toolbox';
import { afterAll, beforeAll } from 'vitest';
import type { LocalServer, ServerOptions } from './local-server.ts';

/** The user's cache, so that a server is installed once. */
export const sharedWorkshop: Workshop = {
  cacheDirectory: process.env.OPENMIC_CACHE || defaultCacheDirectory(),
  hubUrl: 'hub-not-used:',
  notify: (message) => process.stderr.write(`${message}\n`),
  progress: () => undefined,
};

/** One server for all the tests of a file or `describe`. Gives a function that tests call to get it. */
export function serverForTests<Server extends LocalServer>(
  start: (options: ServerOptions) => Promise<Server>,
): () => Server {
  const cleanup = new AsyncDisposableStack();
  let server: Server;
  beforeAll(async () => {
    const directory = await mkdtemp(join(tmpdir(), "openmic's server "));
    cleanup.defer(() => rm(directory, { recursive: true, force: true, maxRetries: 5 }));
    server = cleanup.use(await start({ directory, workshop: sharedWorkshop }));
  }, 900_000);
  afterAll(() => cleanup.disposeAsync());
  return () => server;
}
