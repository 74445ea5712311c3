import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { OpenMicError } from '@openmic/errors';
import type { LocalServer } from './local-server.ts';

export interface Supervised {
  /** Its log is `NAME.log` in the directory. */
  name: string;
  url: string;
  /** SIGTERM goes to this process alone; SIGKILL also to those it started. */
  program: string;
  args: readonly string[];
  /** Added to this process's environment; `undefined` removes a variable. */
  env?: NodeJS.ProcessEnv | undefined;
  directory: string;
  /** Where it runs, if not in the directory. */
  cwd?: string | undefined;
  /** Asked again and again after each start. A rejection counts as "not yet". */
  ready: () => Promise<boolean>;
  /** How long after SIGTERM it is killed. */
  stopTimeoutMs?: number | undefined;
  /** Runs it as this user, which only root may ask for. */
  user?: { uid: number; gid: number } | undefined;
}

const startTimeoutMs = 300_000;
const pollMs = 100;

/** The shell becomes the server, and leaves a watcher that kills their process group when stdin closes. */
const tether = `
exec 3<&0
{ read -r _ <&3; kill -KILL 0; } >/dev/null 2>&1 &
exec "$@" </dev/null 3<&-
`;

/** Starts a server and resolves once it is ready. */
export async function supervise(server: Supervised): Promise<LocalServer> {
  let current: Run | undefined;
  const stop: LocalServer['stop'] = async (signal = 'SIGTERM') => current?.stop(signal);
  const start = async (): Promise<void> => {
    if (!current?.isAlive()) current = await run(server);
    await untilReady(server, current);
  };
  await start();
  return { url: server.url, start, stop, [Symbol.asyncDispose]: () => stop() };
}

interface Run {
  isAlive(): boolean;
  stop(signal: NodeJS.Signals): Promise<void>;
}

/** A server may run as another user, so the caller's keys and tokens stay behind. */
function inheritedEnv(): NodeJS.ProcessEnv {
  const harmless = /^(?:PATH|HOME|TMPDIR|TZ|LANG|LC_\w+|LD_LIBRARY_PATH)$/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => harmless.test(name)));
}

async function run(server: Supervised): Promise<Run> {
  await using log = await open(logOf(server), 'a');
  const child = spawn('/bin/sh', ['-c', tether, 'sh', server.program, ...server.args], {
    cwd: server.cwd ?? server.directory,
    env: { ...inheritedEnv(), ...server.env },
    stdio: ['pipe', log.fd, log.fd],
    // In a process group of its own, so Ctrl-C reaches the parent alone, which stops its servers last.
    detached: true,
    ...server.user,
  });
  const gone = new Promise((resolve) => child.once('exit', resolve));
  await once(child, 'spawn');
  return {
    isAlive: () => child.exitCode === null && child.signalCode === null,
    async stop(signal) {
      const killGroup = (): void => void child.stdin?.destroy();
      if (signal === 'SIGKILL') killGroup();
      else child.kill(signal);
      const timer = setTimeout(killGroup, server.stopTimeoutMs ?? 30_000);
      await gone;
      clearTimeout(timer);
    },
  };
}

async function untilReady(server: Supervised, current: Run): Promise<void> {
  const deadline = Date.now() + startTimeoutMs;
  while (current.isAlive() && Date.now() < deadline) {
    const hung = sleep(10_000, false, { ref: false });
    if ((await Promise.race([server.ready().catch(() => false), hung])) && current.isAlive()) return;
    await sleep(pollMs);
  }
  const outcome = current.isAlive() ? `was not ready in ${startTimeoutMs / 1000} s` : 'ended as it started';
  await current.stop('SIGKILL');
  const lastLines = (await readFile(logOf(server), 'utf8')).trimEnd().split('\n').slice(-8);
  throw new OpenMicError('server-failed', [`${server.name} ${outcome}.`, ...lastLines].join('\n'), {
    hint: `Its log is ${logOf(server)}.`,
  });
}

function logOf({ directory, name }: Supervised): string {
  return join(directory, `${name}.log`);
}
