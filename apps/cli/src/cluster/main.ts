// `scripts/cluster up|down|status`.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describeError } from '@openmic/errors';
import { loadSettings } from '@openmic/settings';
import { table } from '../terminal/format.ts';
import { Terminal } from '../terminal/terminal.ts';
import { ClusterFolder } from './cluster-folder.ts';
import type { KeeperMessage } from './keeper.ts';
import { isServing, readLog } from './service-process.ts';

const print = (text: string): boolean => process.stdout.write(`${text}\n`);

async function up(folder: ClusterFolder): Promise<number> {
  if (await folder.read()) return status(folder);
  const keeper = fork(join(import.meta.dirname, 'keeper.ts'), { detached: true, stdio: 'ignore' });
  const terminal = new Terminal(process);
  const failure = await new Promise<string | undefined>((resolve) => {
    keeper.once('disconnect', () => resolve('The cluster ended as it started.'));
    keeper.on('message', (message: KeeperMessage) => {
      if ('notice' in message) terminal.say(message.notice);
      else if ('step' in message) terminal.step(message.step);
      else resolve('failure' in message ? message.failure : undefined);
    });
  });
  terminal.close();
  if (keeper.connected) keeper.disconnect();
  keeper.unref();
  if (failure !== undefined) throw new Error(failure);
  return status(folder);
}

async function down(folder: ClusterFolder): Promise<number> {
  const state = await folder.read();
  if (state) process.kill(state.pid, 'SIGTERM');
  using _ended = await folder.lock();
  print(state ? `The cluster is down. Its shows stay in ${folder.path}.` : 'The cluster is not up.');
  return 0;
}

/** 0 only when every part runs. */
async function status(folder: ClusterFolder): Promise<number> {
  const state = await folder.read();
  if (!state?.running) {
    print(state ? 'The cluster is starting.' : 'The cluster is not up.');
    return 1;
  }
  const { addresses, servers, services } = state.running;
  const parts = await Promise.all([
    ...servers.map(async ({ name, port }) => ({ name, runs: await accepts(port) })),
    ...services.map(async ({ name, logPath }) => ({ name, runs: isServing(await readLog(logPath)) })),
  ]);
  print(table(parts.map(({ name, runs }) => [name, runs ? 'up' : 'down'])));
  print(`Data and logs: ${folder.path}`);
  const whole = parts.every(({ runs }) => runs);
  print(
    whole
      ? `Try: ./openmic make "租房" --server ${addresses.join(',')}`
      : 'See the log of what is down, then run: scripts/cluster down && scripts/cluster up',
  );
  return whole ? 0 : 1;
}

async function accepts(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

try {
  const folder = new ClusterFolder(loadSettings({ env: process.env, directory: process.cwd() }).home);
  await mkdir(folder.path, { recursive: true, mode: 0o700 });
  process.exitCode = await (process.argv[2] === 'up' ? up : process.argv[2] === 'down' ? down : status)(
    folder,
  );
} catch (error) {
  process.stderr.write(`Error: ${describeError(error)}\n`);
  process.exitCode = 1;
}
