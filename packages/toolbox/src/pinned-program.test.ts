import { readFile, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findOnPath } from './find-on-path.ts';
import { ensurePinnedProgram } from './pinned-program.ts';
import { temporaryFolder, testWorkshop, writeProgram } from './test-workshop.ts';

const ruff = { name: 'ruff', version: '1.2.3', downloadBytes: 1 };

afterEach(() => vi.unstubAllEnvs());

async function pathWithRuff(version: string): Promise<string> {
  const bin = await temporaryFolder();
  await symlink((await findOnPath('mkdir'))[0]!, join(bin, 'mkdir'));
  await writeProgram(join(bin, 'ruff'), `echo 'ruff ${version}'`);
  await writeProgram(join(bin, 'conda'), 'echo "$*" >>"${0%/*}/calls"; mkdir -p "$4"');
  vi.stubEnv('PATH', bin);
  return bin;
}

test('takes the copy on PATH when it has the pinned version', async () => {
  const bin = await pathWithRuff('1.2.3');
  expect(await ensurePinnedProgram(ruff, await testWorkshop())).toBe(join(bin, 'ruff'));
});

test('installs the pinned version once when PATH has another', async () => {
  const bin = await pathWithRuff('1.2.30');
  const workshop = await testWorkshop();
  const path = join(workshop.cacheDirectory, 'tools/ruff-1.2.3/bin/ruff');
  expect(await ensurePinnedProgram(ruff, workshop)).toBe(path);
  expect(await ensurePinnedProgram(ruff, workshop)).toBe(path);
  expect(await readFile(join(bin, 'calls'), 'utf8')).toMatch(/^create .* conda-forge ruff==1\.2\.3\n$/);
});
