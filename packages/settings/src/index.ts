export { isLoopback, splitAddress } from './address.ts';
export type { EndpointSetting } from './endpoints.ts';
export { readEnvText, withVariables } from './env-file.ts';
export { loadSettings } from './load-settings.ts';
export type { Settings } from './load-settings.ts';
export { chatRoles, showRanges, validateVariables } from './schema.ts';
export type { ChatRole } from './schema.ts';
export { pricesOf } from './telemetry.ts';
