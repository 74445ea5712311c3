import { randomBytes } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import {
  Names,
  type NatsOptions,
  natsServerConfig,
  type NatsServerSettings,
  type Service,
  services,
} from '@openmic/nats/access';
import { freePorts } from './free-ports.ts';
import type { LocalServer, ServerOptions } from './local-server.ts';
import { installNats } from './install-nats.ts';
import { supervise } from './supervise.ts';

export interface LocalNats extends LocalServer {
  /** The monitoring endpoint, with `/healthz` and `/jsz`. */
  monitorUrl: string;
  /** How this service logs in. With TLS, the caller adds what the client needs. */
  optionsOf(service: Service): NatsOptions & { user: string; password: string };
  /** Kills the server, deletes every stream, and starts it again. */
  wipe(): Promise<void>;
}

/** A broker with the generated permissions, and a random password for each service unless they are given. */
export async function startNats(
  options: ServerOptions & Partial<Pick<NatsServerSettings, 'prefix' | 'tls' | 'passwords'>>,
): Promise<LocalNats> {
  const { directory, prefix, tls, passwords = randomPasswords() } = options;
  const program = await installNats(options.workshop);
  const [port, monitorPort] = await freePorts(2);
  const [listen, monitor] = [`127.0.0.1:${port}`, `127.0.0.1:${monitorPort}`];
  const storeDirectory = resolve(directory, 'nats-store');
  const configPath = resolve(directory, 'nats.conf');
  const config = natsServerConfig({ prefix, passwords, listen, monitor, storeDirectory, tls });
  await writeFile(configPath, config, { mode: 0o600 });

  const url = `${tls ? 'tls' : 'nats'}://${listen}`;
  const monitorUrl = `http://${monitor}`;
  const server = await supervise({
    name: 'nats',
    url,
    program,
    args: ['--config', configPath],
    directory,
    async ready() {
      const response = await fetch(`${monitorUrl}/healthz`);
      await response.body?.cancel();
      return response.ok;
    },
  });
  return {
    ...server,
    monitorUrl,
    optionsOf: (service) => ({
      url,
      service,
      prefix,
      user: new Names(prefix).user(service),
      password: passwords[service],
    }),
    async wipe() {
      await server.stop('SIGKILL');
      await rm(storeDirectory, { recursive: true, force: true });
      await server.start();
    },
  };
}

function randomPasswords(): Record<Service, string> {
  const entries = services.map((service) => [service, randomBytes(24).toString('hex')]);
  return Object.fromEntries(entries) as Record<Service, string>;
}
