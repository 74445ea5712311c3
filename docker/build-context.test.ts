import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { temporaryFolder } from '@openmic/toolbox/test-workshop';
import { expect, test } from 'vitest';
import { copyContext } from './testing/build-dockerfile.ts';

const project = join(import.meta.dirname, '..');

test('no key, show, model or installed package reaches a build', async () => {
  const [clone, context] = [await temporaryFolder(), await temporaryFolder()];
  const wanted = ['apps/cli/src/main.ts', 'docker/bin/openmic', 'scripts/lib/environment.sh'];
  const unwanted = ['.env', '.env.local', 'shows/a/script.txt', 'node_modules/a/index.js'].flatMap((path) => [
    path,
    `apps/cli/${path}`,
  ]);
  for (const path of [
    ...wanted,
    ...unwanted,
    '.git/config',
    '.npmrc',
    'chat.gguf',
    'apps/cli/src/a.test.ts',
  ]) {
    await mkdir(dirname(join(clone, path)), { recursive: true });
    await writeFile(join(clone, path), '');
  }
  await cp(join(project, '.dockerignore'), join(clone, '.dockerignore'));
  await copyContext(clone, context);

  const entries = await readdir(context, { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  expect(files.toSorted()).toEqual(wanted.map((path) => join(context, path)));
});

test("an image starts Node.js with the launcher's flags", async () => {
  const lastLine = async (path: string) =>
    /^exec node .*/ms.exec(await readFile(join(project, path), 'utf8'))![0];
  expect(await lastLine('docker/bin/openmic')).toBe(await lastLine('openmic'));
});
