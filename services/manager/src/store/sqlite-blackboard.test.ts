import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { describeBlackboard } from './blackboard-contract.ts';
import { SqliteBlackboard } from './sqlite-blackboard.ts';

describeBlackboard('SQLite', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'openmic-blackboard-'));
  const databases = [1, 2].map(() => new DatabaseSync(join(folder, 'shows.sqlite')));
  return {
    one: new SqliteBlackboard(databases[0]!),
    other: new SqliteBlackboard(databases[1]!),
    async [Symbol.asyncDispose]() {
      for (const database of databases) database.close();
      await rm(folder, { recursive: true });
    },
  };
});

test.each([
  '{"formatVersion":1,"rou',
  'null',
  '{}',
  '{"formatVersion":1}',
  '{"formatVersion":1,"status":"ASLEEP","rounds":[{}]}',
])('the row %s is called damaged, with the way to remove it', async (json) => {
  using database = new DatabaseSync(':memory:');
  const blackboard = new SqliteBlackboard(database);
  database.prepare("INSERT INTO shows (id, revision, json) VALUES ('a', 1, ?)").run(json);
  await expect(blackboard.get('a')).rejects.toMatchObject({
    code: 'damaged-show',
    hint: expect.stringContaining('openmic delete a'),
  });
});
