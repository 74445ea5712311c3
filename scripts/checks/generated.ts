import { execFile } from 'node:child_process';
import { mkdtempDisposable, readdir, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';

/** The `out` of buf.gen.yaml. */
const generatedFolder = 'packages/protocol/src/generated';

/** Generates the code again, outside the repository, and names each file that would change. */
export async function findStaleFiles(root: string): Promise<string[]> {
  await using scratch = await mkdtempDisposable(join(tmpdir(), 'openmic-generated-'));
  const buf = join(root, 'node_modules/.bin/buf');
  await promisify(execFile)(buf, ['generate', '--output', scratch.path], { cwd: root });
  const [kept, fresh] = await Promise.all([readGenerated(root), readGenerated(scratch.path)]);
  return [...new Set([...kept.keys(), ...fresh.keys()])].toSorted().flatMap((path) => {
    if (kept.get(path) === fresh.get(path)) return [];
    const fault = !kept.has(path) ? 'is missing' : fresh.has(path) ? 'is out of date' : 'is left over';
    return [`${path} ${fault}. Run: scripts/run buf generate`];
  });
}

async function readGenerated(root: string): Promise<Map<string, string>> {
  const entries = await readdir(join(root, generatedFolder), { recursive: true, withFileTypes: true });
  const files = new Map<string, string>();
  for (const entry of entries.filter((candidate) => candidate.isFile())) {
    const path = join(entry.parentPath, entry.name);
    files.set(relative(root, path), await readFile(path, 'utf8'));
  }
  return files;
}
