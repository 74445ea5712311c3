import { DatabaseSync } from 'node:sqlite';
import { describeJokeIndex } from './joke-index-contract.ts';
import { SqliteJokeIndex } from './sqlite-joke-index.ts';

describeJokeIndex('SQLite', async () => {
  const database = new DatabaseSync(':memory:');
  return {
    indexFor: (model) => new SqliteJokeIndex(database, model),
    [Symbol.asyncDispose]: async () => database.close(),
  };
});
