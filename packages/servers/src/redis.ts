import { writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Workshop } from '@openmic/toolbox';
import { ensureCondaProgram } from './conda-program.ts';
import { freePorts } from './free-ports.ts';
import type { LocalServer, ServerOptions } from './local-server.ts';
import { supervise } from './supervise.ts';

export interface RedisOptions extends ServerOptions {
  /** Letters and digits. It becomes part of the server's `url`. */
  password?: string | undefined;
}

export function installRedis(workshop: Workshop): Promise<string> {
  const kvrocks = { program: 'kvrocks', package: 'kvrocks', version: '2.14.0', downloadBytes: 260e6 };
  return ensureCondaProgram(kvrocks, workshop);
}

/** Apache Kvrocks, which speaks Redis's protocol with JSON built in. A write is on disk before it is acknowledged. */
export async function startRedis(options: RedisOptions): Promise<LocalServer> {
  return superviseRedis(options, await installRedis(options.workshop), (file) => ['-c', file], [
    'dir ./redis-data',
    'log-dir stdout',
    'workers 2',
    'rocksdb.write_options.sync yes',
    'rocksdb.block_cache_size 128',
    'rocksdb.write_buffer_size 16',
  ]);
}

/** For any server that reads Redis's kind of configuration file. */
export async function superviseRedis(
  { directory, password }: RedisOptions,
  program: string,
  argsFor: (file: string) => string[],
  settings: string[],
): Promise<LocalServer> {
  const [port = 0] = await freePorts(1);
  const file = join(directory, 'redis.conf');
  const lines = [
    'bind 127.0.0.1',
    `port ${port}`,
    ...(password ? [`requirepass ${password}`] : []),
    ...settings,
  ];
  await writeFile(file, `${lines.join('\n')}\n`, { mode: 0o600 });
  return supervise({
    name: 'redis',
    url: `redis://${password ? `:${encodeURIComponent(password)}@` : ''}127.0.0.1:${port}`,
    program,
    args: argsFor('./redis.conf'),
    directory,
    ready: () => answersPing(port, password),
  });
}

function answersPing(port: number, password: string | undefined): Promise<boolean> {
  return new Promise<boolean>((resolve) => {
    const socket = connect(port, '127.0.0.1').once('close', () => resolve(false));
    socket.write(`${password ? `AUTH ${password}\r\n` : ''}PING\r\n`);
    createInterface(socket)
      .on('error', () => undefined)
      .on('line', (line) => {
        if (line === '+OK') return;
        resolve(line === '+PONG');
        socket.destroy();
      });
  });
}
