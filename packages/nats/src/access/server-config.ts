import { badInput } from '@openmic/errors';
import type { Service } from './names.ts';
import { natsPermissions } from './permissions.ts';

export interface NatsServerSettings {
  prefix?: string | undefined;
  /** In the clear, or as bcrypt hashes. */
  passwords: Record<Service, string>;
  /** `host:port`. */
  listen: string;
  /** `host:port` of the monitoring endpoint, which asks for no password and serves no messages. */
  monitor?: string | undefined;
  storeDirectory: string;
  /** With `caFile`, clients must show a certificate too. */
  tls?: { certFile: string; keyFile: string; caFile?: string | undefined } | undefined;
}

/** A whole configuration file for nats-server, which reads JSON. It holds the passwords. */
export function natsServerConfig(settings: NatsServerSettings): string {
  const { prefix, passwords, tls } = settings;
  for (const [service, password] of Object.entries(passwords)) {
    if (!/^\P{Cc}+$/u.test(password))
      throw badInput(`The NATS password of ${service} is empty or has a control character.`);
  }
  const accounts = Map.groupBy(natsPermissions(prefix), ({ account }) => account)
    .entries()
    .map(([account, members]) => {
      const users = members.map(({ service, user, publish, subscribe }) => ({
        user,
        password: passwords[service],
        permissions: { publish: { allow: publish }, subscribe: { allow: subscribe } },
      }));
      return [account, { jetstream: 'enabled', users }];
    });
  const config = {
    listen: settings.listen,
    http: settings.monitor,
    max_payload: 1024 * 1024,
    jetstream: { store_dir: settings.storeDirectory },
    tls: tls && { cert_file: tls.certFile, key_file: tls.keyFile, ca_file: tls.caFile, verify: !!tls.caFile },
    accounts: Object.fromEntries(accounts),
  };
  return `${JSON.stringify(config, undefined, 2)}\n`;
}
