import { execFileSync } from 'node:child_process';
import { cp, mkdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder } from '@openmic/toolbox/test-workshop';
import { expect, test } from 'vitest';
import { findStaleFiles } from './generated.ts';

const repository = join(import.meta.dirname, '../..');
const generated = 'packages/protocol/src/generated';

test('passes fresh code, then names changed, missing and left-over files without mending them', async () => {
  const root = await temporaryFolder();
  for (const name of ['buf.yaml', 'buf.gen.yaml']) await cp(join(repository, name), join(root, name));
  await symlink(join(repository, 'node_modules'), join(root, 'node_modules'));
  await mkdir(join(root, 'proto'));
  const define = (name: string, fields = '') =>
    writeFile(join(root, `proto/${name}.proto`), `syntax = "proto3"; message ${name} { ${fields} }`);
  for (const name of ['changed', 'kept', 'removed']) await define(name);
  execFileSync(join(root, 'node_modules/.bin/buf'), ['generate'], { cwd: root });
  expect(await findStaleFiles(root)).toEqual([]);

  await define('added');
  await define('changed', 'string topic = 1;');
  await rm(join(root, 'proto/removed.proto'));
  expect(await findStaleFiles(root)).toEqual([
    expect.stringContaining(`${generated}/added.ts is missing.`),
    expect.stringContaining(`${generated}/changed.ts is out of date.`),
    expect.stringContaining(`${generated}/removed.ts is left over.`),
  ]);
  expect(await readFile(join(root, generated, 'changed.ts'), 'utf8')).not.toContain('topic');
});
