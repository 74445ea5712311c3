import { mkdtempDisposable, readdir, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { makeScratch } from './scratch.ts';

test("a killed rendering's folder goes when its show is rendered again, and other shows' stay", async () => {
  await using parent = await mkdtempDisposable(join(tmpdir(), 'openmic-test-'));
  const killed = await makeScratch('abc', parent.path);
  await writeFile(join(killed.path, 'audio.wav'), 'half');
  const other = await makeScratch('abcd', parent.path);

  await (await makeScratch('abc', parent.path))[Symbol.asyncDispose]();
  expect(await readdir(parent.path)).toEqual([basename(other.path)]);
});
