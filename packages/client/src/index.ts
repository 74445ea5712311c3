export { OpenMicClient } from './client.ts';
export type { ShowEvent } from './client.ts';
export type { ClientOptions } from './connection.ts';
export { ApiError } from './api-error.ts';
