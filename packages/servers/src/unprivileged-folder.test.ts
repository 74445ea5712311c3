import { existsSync } from 'node:fs';
import { appendFile, lstat, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder } from '@openmic/toolbox/test-workshop';
import { expect, test } from 'vitest';
import { unprivilegedFolder } from './unprivileged-folder.ts';

test('what a run wrote outlives its death, and ends up where it was asked for', async () => {
  const path = join(await temporaryFolder(), 'home');
  const killed = await unprivilegedFolder(path, async () => undefined);
  await appendFile(join(killed.path, 'data'), 'one');
  const next = await unprivilegedFolder(path, (home) => appendFile(join(home, 'data'), ' two'));
  expect((await stat(join(next.path, 'data'))).uid).not.toBe(0);
  await next[Symbol.asyncDispose]();
  expect(await readFile(join(path, 'data'), 'utf8')).toBe('one two');
  expect((await lstat(path)).isDirectory()).toBe(true);
  expect([killed.path, next.path].filter((moved) => moved !== path && existsSync(moved))).toEqual([]);
});
