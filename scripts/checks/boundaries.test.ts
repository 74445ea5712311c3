import { execFileSync } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { temporaryFolder } from '@openmic/toolbox/test-workshop';
import { expect, test, vi } from 'vitest';
import { findCrossings } from './boundaries.ts';

async function crossingsIn(files: Record<string, string>): Promise<string[]> {
  // Inside a Git hook these would point at the real repository.
  for (const name of Object.keys(process.env)) if (name.startsWith('GIT_')) vi.stubEnv(name, undefined);
  const root = await temporaryFolder();
  const folders = ['services/writer', 'services/qa', 'apps/cli', 'packages/markup', 'packages/qa-tools'];
  const manifests = folders.map((folder) => [
    `${folder}/package.json`,
    JSON.stringify({ name: `@openmic/${folder.split('/')[1]}` }),
  ]);
  for (const [path, text] of Object.entries<string>({ ...Object.fromEntries(manifests), ...files })) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text);
  }
  execFileSync('git', ['init', '--quiet'], { cwd: root });
  return findCrossings(root);
}

test.for([
  "import { review } from '@openmic/qa';",
  "import type { Review } from '@openmic/qa';",
  "import '@openmic/qa/src/review.ts';",
  "export * from '../../qa/src/index.ts';",
  "export { review } from './../../../services/qa/src/index.ts';",
  "await import('@openmic/qa');",
  'await import(`../../qa/src/index.ts`);',
  "type Review = import('@openmic/qa').Review;",
  "createRequire(import.meta.url)('@openmic/qa');",
  "new Worker(new URL('../../qa/src/index.ts', import.meta.url));",
])('refuses in another service: %s', async (code) => {
  expect(await crossingsIn({ 'services/writer/src/write.ts': `// 写稿\n${code}` })).toEqual([
    expect.stringContaining('services/writer/src/write.ts:2 reaches into services/qa.'),
  ]);
});

test.for([
  { dependencies: { '@openmic/qa': 'workspace:*' } },
  { devDependencies: { '@openmic/qa': 'workspace:*' } },
  { dependencies: { reviewer: 'workspace:@openmic/qa@*' } },
  { optionalDependencies: { reviewer: 'link:../qa' } },
])('refuses a dependency on another service: %j', async (fields) => {
  const manifest = JSON.stringify({ name: '@openmic/writer', ...fields }, undefined, 2);
  expect(await crossingsIn({ 'services/writer/package.json': manifest })).toEqual([
    expect.stringContaining('services/writer/package.json:4 reaches into services/qa.'),
  ]);
});

test.for([
  ['packages/markup/src/parse.ts', '@openmic/qa', 'services/qa'],
  ['packages/markup/src/parse.test.ts', '../../../apps/cli/src/main.ts', 'apps/cli'],
  ['services/writer/src/write.ts', '@openmic/cli', 'apps/cli'],
] as const)('refuses %s importing %s', async ([path, specifier, folder]) => {
  expect(await crossingsIn({ [path]: `import '${specifier}';` })).toEqual([
    expect.stringContaining(`${path}:1 reaches into ${folder}.`),
  ]);
});

test('refuses an import whose target cannot be read from the code', async () => {
  expect(await crossingsIn({ 'services/qa/src/review.ts': 'await import(`@openmic/${role}`);' })).toEqual([
    expect.stringContaining('services/qa/src/review.ts:1 imports a computed name'),
  ]);
});

test("allows packages, a service's own files, comments, and an app that imports services", async () => {
  const allowed = `// import '@openmic/qa';
    import '@openmic/qa-tools';
    import '@openmic/writer';
    import '../../writer/src/lines.ts';
    await import('./qa/index.ts');`;
  expect(
    await crossingsIn({
      'services/writer/src/write.ts': allowed,
      'apps/cli/src/main.ts': "import '@openmic/qa';",
    }),
  ).toEqual([]);
});
