import { spawnSync } from 'node:child_process';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder, writeProgram } from '@openmic/toolbox/test-workshop';
import { expect, test } from 'vitest';

/** Runs a copy of the entry scripts whose tools only print their arguments, and fail if named in `failing`. */
async function run(command: string, failing = '') {
  const root = await temporaryFolder();
  for (const path of ['scripts/test', '.ci/run'])
    await cp(join(import.meta.dirname, '..', path), join(root, path));
  await mkdir(join(root, 'scripts/lib'));
  await writeFile(join(root, 'scripts/lib/toolchain.sh'), 'ensure_toolchain() { echo "set up"; }');
  for (const tool of ['oxfmt', 'oxlint', 'tsc', 'buf', 'node', 'vitest']) {
    await writeProgram(
      join(root, 'node_modules/.bin', tool),
      `echo ${tool} "$@"; exit ${tool === failing ? 3 : 0}`,
    );
  }
  return spawnSync('sh', command.split(' '), { cwd: root, encoding: 'utf8' });
}

test('CI fetches the models before the real tests, and leaves out the full ones', async () => {
  const { status, stdout } = await run('.ci/run');
  expect(status).toBe(0);
  expect(stdout).toMatch(/set up.*--project unit.*main\.ts models.*--project real/s);
  expect(stdout).not.toContain('--project full');
});

test('CI installs the servers before the tests that need them', async () => {
  expect((await run('.ci/run')).stdout).toMatch(/main\.ts servers.*--project server/s);
});

test('--full adds the full tests', async () => {
  expect((await run('scripts/test --full')).stdout).toMatch(/--project real.*--project full/s);
});

test('one failed step fails the run, and the later steps still run', async () => {
  const { status, stdout } = await run('.ci/run', 'tsc');
  expect(status).toBe(1);
  expect(stdout).toMatch(/^types +FAILED +\d+ s$.*^real +ok +\d+ s$/ms);
});

test('named steps run alone', async () => {
  expect((await run('scripts/test lint types')).stdout.match(/^== .*/gm)).toEqual([
    '== lint',
    '== types',
    '== summary',
  ]);
});

test.for(['--fast', 'lints'])('%s is bad usage, before anything is set up', async (argument) => {
  expect(await run(`scripts/test ${argument}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(argument),
  });
});

test('--help describes every step, and sets nothing up', async () => {
  const help = await run('scripts/test --help');
  const steps = (await run('scripts/test --full')).stdout.match(/(?<=^== )(?!summary).*/gm);
  expect(help.status).toBe(0);
  expect(help.stdout.match(/(?<=^ {2})\w+/gm)).toEqual(steps);
  expect(help.stdout).not.toContain('set up');
});
