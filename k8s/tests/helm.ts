import { execFile } from 'node:child_process';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { installHelm } from '@openmic/servers/helm';
import { sharedWorkshop } from '@openmic/servers/test-server';
import { parseAllDocuments } from 'yaml';
import type { Manifest } from './manifests.ts';

export const chart = join(import.meta.dirname, '../openmic');

export interface HelmOptions {
  /** A file of the chart's `examples`, without its ending. */
  example?: string | undefined;
  /** Laid over the example. */
  values?: object | undefined;
  /** Without one, Helm knows no cluster. */
  kubeconfig?: string | undefined;
}

/** Helm is given none of the user's settings, so it cannot reach a cluster of theirs. */
export async function helm(
  args: string[],
  { example, values, kubeconfig = devNull }: HelmOptions = {},
): Promise<{ stdout: string; stderr: string }> {
  await using home = await mkdtempDisposable(join(tmpdir(), 'openmic-helm-'));
  const files = example ? [join(chart, 'examples', `${example}.yaml`)] : [];
  if (values) {
    const file = join(home.path, 'values.json');
    await writeFile(file, JSON.stringify(values));
    files.push(file);
  }
  return await promisify(execFile)(
    await installHelm(sharedWorkshop),
    [...args, ...files.map((file) => `--values=${file}`), `--kubeconfig=${kubeconfig}`],
    { env: { PATH: process.env.PATH, HOME: home.path }, maxBuffer: 2 ** 26 },
  );
}

export function parseManifests(text: string): Manifest[] {
  return parseAllDocuments(text).flatMap((document) => {
    if (document.errors[0]) throw document.errors[0];
    return document.toJS() ?? [];
  });
}

export async function render(
  options: HelmOptions & { release?: string; set?: string } = {},
): Promise<Manifest[]> {
  const args = [
    'template',
    options.release ?? 'openmic',
    chart,
    '--namespace=shows',
    '--kube-version=1.34.0',
  ];
  return parseManifests((await helm(options.set ? [...args, '--set', options.set] : args, options)).stdout);
}
