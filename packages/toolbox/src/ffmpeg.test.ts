import { readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { ensureFfmpeg, findFfmpeg } from './ffmpeg.ts';
import { findOnPath } from './find-on-path.ts';
import { temporaryFolder, testWorkshop, writeProgram } from './test-workshop.ts';

const fit = `echo ' V....D libx264  H.264'; echo ' A....D aac  AAC'`;
const unfit = `echo ' V....D libx264rgb  H.264'; echo ' A....D aac  AAC'`;

afterEach(() => vi.unstubAllEnvs());

/** A PATH with an unfit ffmpeg, and a conda that installs a fit one and then fails while the file `offline` exists. */
async function machine() {
  const bin = await temporaryFolder();
  for (const name of ['mkdir', 'cp']) await symlink((await findOnPath(name))[0]!, join(bin, name));
  await writeProgram(join(bin, 'ffmpeg'), unfit);
  await writeProgram(join(bin, 'packaged'), fit);
  await writeProgram(
    join(bin, 'conda'),
    `here=\${0%/*}; echo "$*" >>"$here/calls"; mkdir -p "$4/bin"; cp "$here/packaged" "$4/bin/ffmpeg"
    if [ -s "$here/offline" ]; then echo 'Connection reset'; exit 1; fi`,
  );
  vi.stubEnv('PATH', bin);
  return {
    bin,
    calls: async () => (await readFile(join(bin, 'calls'), 'utf8').catch(() => '')).split('\n').slice(0, -1),
  };
}

test('takes the first ffmpeg on PATH that has libx264 and aac', async () => {
  const { bin, calls } = await machine();
  const later = await temporaryFolder();
  await writeProgram(join(later, 'ffmpeg'), fit);
  vi.stubEnv('PATH', `${bin}:${later}`);
  expect(await ensureFfmpeg(await testWorkshop())).toBe(join(later, 'ffmpeg'));
  expect(await calls()).toEqual([]);
});

test('looking for ffmpeg installs and writes nothing', async () => {
  await machine();
  const workshop = await testWorkshop();
  expect(await findFfmpeg(workshop)).toBeUndefined();
  expect(await readdir(workshop.cacheDirectory)).toEqual([]);
});

test('installs once from conda-forge for callers at the same time, and states the size', async () => {
  const { calls } = await machine();
  const workshop = await testWorkshop();
  const path = join(workshop.cacheDirectory, 'tools/ffmpeg/bin/ffmpeg');
  expect(await Promise.all([ensureFfmpeg(workshop), ensureFfmpeg(workshop)])).toEqual([path, path]);
  expect(await findFfmpeg(workshop)).toBe(path);
  expect(await calls()).toEqual([
    expect.stringContaining('--override-channels --channel conda-forge ffmpeg'),
  ]);
  expect(workshop.notices.join()).toMatch(/ffmpeg.*\d+ MB/);
});

test('does not trust a failed install, says what to install, and succeeds later', async () => {
  const { bin } = await machine();
  const workshop = await testWorkshop();
  await writeFile(join(bin, 'offline'), 'yes');
  await expect(ensureFfmpeg(workshop)).rejects.toMatchObject({
    message: expect.stringContaining('Connection reset'),
    hint: expect.stringMatching(/(apt|brew) install ffmpeg/),
  });
  expect(await findFfmpeg(workshop)).toBeUndefined();
  await writeFile(join(bin, 'offline'), '');
  expect(await ensureFfmpeg(workshop)).toContain(workshop.cacheDirectory);
});
