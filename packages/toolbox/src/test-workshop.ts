import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import type { Workshop } from './workshop.ts';

export interface TestWorkshop extends Workshop {
  notices: string[];
  steps: Parameters<Workshop['progress']>[0][];
}

/** Deleted after the test. Its name has a space and a quote, as users' folders do. */
export async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "openmic's test "));
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** An empty cache, with a record of what the user was told. */
export async function testWorkshop(overrides: Partial<Workshop> = {}): Promise<TestWorkshop> {
  const notices: string[] = [];
  const steps: TestWorkshop['steps'] = [];
  return {
    cacheDirectory: await temporaryFolder(),
    hubUrl: 'hub-not-started:',
    notify: (message) => notices.push(message),
    progress: (step) => steps.push(step),
    notices,
    steps,
    ...overrides,
  };
}

/** The address of a loopback server that stops after the test. */
export async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function writeProgram(path: string, shellCode: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, `#!/bin/sh\n${shellCode}\n`, { mode: 0o755 });
}
