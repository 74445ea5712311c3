import { execFile } from 'node:child_process';
import { cp } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { installCompose } from '@openmic/servers/compose';
import { sharedWorkshop } from '@openmic/servers/test-server';

export interface ComposeService {
  image: string;
  build?: { context: string; target: string };
  entrypoint: string[] | null;
  command: string[] | null;
  environment?: Record<string, string | null>;
  ports?: { host_ip?: string }[];
  volumes?: { type: string; source: string; target: string }[];
  read_only?: boolean;
}

export const project: string = resolve(import.meta.dirname, '../..');
const run = promisify(execFile);

/** Copies what Compose reads into the folder, so that the clone's own `.env` is left alone. */
export async function copyComposeFiles(folder: string): Promise<void> {
  const paths = ['compose.yaml', 'docker/compose', 'docker/local-model.yaml', 'docker/make-secrets'];
  for (const path of [...paths, 'k8s/openmic/files'])
    await cp(join(project, path), join(folder, path), { recursive: true });
}

export async function makeSecrets(folder: string): Promise<void> {
  await run(join(folder, 'docker/make-secrets'));
}

/** The services as Compose itself resolves them, which needs no engine. */
export async function composeServices(
  folder: string,
  ...overrides: string[]
): Promise<Record<string, ComposeService>> {
  const files = ['compose.yaml', ...overrides].flatMap((file) => ['--file', file]);
  const { stdout } = await run(
    await installCompose(sharedWorkshop),
    [...files, 'config', '--format', 'json'],
    {
      cwd: folder,
      env: { HOME: folder },
    },
  );
  return JSON.parse(stdout).services;
}

/** The variables that its container gets. */
export function variablesOf(service: ComposeService | undefined): Record<string, string> {
  const entries = Object.entries(service?.environment ?? {});
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== null));
}
