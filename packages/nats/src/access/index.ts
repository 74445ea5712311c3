// Loads no NATS client.
export { Names, services } from './names.ts';
export type { Service } from './names.ts';
export type { NatsOptions } from './options.ts';
export { natsPermissions } from './permissions.ts';
export type { NatsUser } from './permissions.ts';
export { natsServerConfig } from './server-config.ts';
export type { NatsServerSettings } from './server-config.ts';
