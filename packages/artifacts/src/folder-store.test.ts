import { mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeArtifactStore } from './artifact-store-contract.ts';
import { FolderStore, showPrefix, writeWhole } from './index.ts';

async function openFolder() {
  const path = await mkdtemp(join(tmpdir(), 'openmic-artifacts-'));
  // The store lies inside the test's own folder, so that a key that did climb out would still be in it.
  const store = new FolderStore(join(path, 'home', 'artifacts'));
  return { path, store, [Symbol.asyncDispose]: () => rm(path, { recursive: true }) };
}

describeArtifactStore('A folder', openFolder);

test.each(['', '..', '../a', 'a/b', '.hidden'])('the show id %j has no prefix', (id) => {
  expect(() => showPrefix(id)).toThrow('not a valid show id');
});

test('a write that is called off keeps the old file and leaves no partial one', async () => {
  await using folder = await openFolder();
  const path = join(folder.path, 'script.txt');
  await writeWhole(path, '旧稿', { mode: 0o600 });
  const beforeRename = () => Promise.reject(new Error('Called off.'));
  await expect(writeWhole(path, '新稿', { beforeRename })).rejects.toThrow('Called off');
  expect(await readFile(path, 'utf8')).toBe('旧稿');
  expect((await stat(path)).mode & 0o777).toBe(0o600);
  expect(await readdir(folder.path)).toEqual(['script.txt']);
});
