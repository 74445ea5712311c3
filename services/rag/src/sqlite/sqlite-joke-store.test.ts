import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { describeJokeStore } from '../joke-store-contract.ts';
import { SqliteJokeStore } from './sqlite-joke-store.ts';

describeJokeStore('SQLite', async () => {
  const stack = new AsyncDisposableStack();
  const path = join(
    stack.use(await mkdtempDisposable(join(tmpdir(), 'openmic-test-'))).path,
    'corpus.sqlite',
  );
  return {
    connect: () => new SqliteJokeStore(stack.use(new DatabaseSync(path))),
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
});
