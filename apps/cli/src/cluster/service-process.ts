import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Service } from '@openmic/nats/access';
import { supervise } from '@openmic/servers/supervise';

export type Env = Record<string, string | undefined>;

export interface ServiceProcess extends AsyncDisposable {
  name: Service | 'model';
  /** Laid over this process's environment; `undefined` removes a variable. */
  env: Env;
  /** One JSON value a line. */
  logPath: string;
  /** The `HOST:PORT` of its `/metrics`, if the Prometheus exporter is on. A restart keeps it. */
  metricsAddress: string | undefined;
  /** Resolves once the process has gone. */
  stop(signal?: 'SIGTERM' | 'SIGKILL'): Promise<void>;
  /** Starts it again unless it runs, and resolves once it is ready, for which its servers must be up. */
  start(): Promise<void>;
}

export interface LogLine extends Record<string, string | number> {
  time: string;
  event: string;
}

interface Launch {
  name: ServiceProcess['name'];
  replica: number;
  directory: string;
  env: Env;
  /** Told once of each reason that the service gives for not being ready yet. */
  onWait: (reason: string) => void;
  /** Gives up the first start. */
  signal: AbortSignal;
}

/** `openmic`, as arguments for Node. */
export const commandLine = ['--no-warnings', join(import.meta.dirname, '../main.ts')];

/** Runs `openmic serve NAME`, and resolves once it is ready. */
export async function startService(launch: Launch): Promise<ServiceProcess> {
  const { name, replica, directory, env, onWait, signal } = launch;
  signal.throwIfAborted();
  const label = `${name}-${replica}`;
  const logPath = join(directory, `${label}.log`);
  const since = new Date().toISOString();
  const reasons = new Set<unknown>();
  let started = false;
  const running = await supervise({
    name: label,
    url: '',
    program: process.execPath,
    args: [...commandLine, 'serve', name],
    env,
    directory,
    async ready() {
      const lines = await readLog(logPath, since);
      for (const { event, message } of lines) {
        if (event === 'waiting' && !started && !reasons.has(message))
          onWait(`${name} is waiting: ${message}`);
        reasons.add(message);
      }
      return isServing(lines) || (signal.aborted && !started);
    },
  });
  if (signal.aborted) await running.stop('SIGKILL');
  signal.throwIfAborted();
  started = true;
  const metrics = (await readLog(logPath, since)).findLast(({ event }) => event === 'ready')?.metrics;
  return { ...running, name, env, logPath, metricsAddress: metrics?.toString() };
}

/** The lines from that time on. Whatever else the file holds, such as a line half written, is left out. */
export async function readLog(path: string, since = ''): Promise<LogLine[]> {
  return (await readFile(path, 'utf8')).split('\n').flatMap((text) => {
    try {
      const line = JSON.parse(text) as LogLine;
      return line.time >= since ? [line] : [];
    } catch {
      return [];
    }
  });
}

/** Whether the last process that said it was ready still runs. */
export function isServing(lines: LogLine[]): boolean {
  const pid = lines.findLast(({ event }) => event === 'ready')?.pid;
  try {
    return typeof pid === 'number' && process.kill(pid, 0);
  } catch {
    return false;
  }
}
