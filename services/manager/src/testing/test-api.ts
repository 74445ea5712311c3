import { type ClientOptions, OpenMicClient } from '@openmic/client';
import { Effort } from '@openmic/protocol';
import { onTestFinished } from 'vitest';
import type { ApiServer } from '../api/api-server.ts';
import { type ReplicaOptions, startReplica } from '../replica.ts';
import type { Stores } from './stores.ts';

/** A replica on a free loopback port, until the test ends. */
export async function serve(stores: Stores, changes: Partial<ReplicaOptions> = {}): Promise<ApiServer> {
  const defaults = { effort: Effort.MEDIUM };
  const usual = { host: '127.0.0.1', port: 0, defaults, mostOpenShows: 100, pollMs: 20, healthEveryMs: 50 };
  const replica = await startReplica({ ...stores, ...usual, sweep: false, ...changes });
  onTestFinished(async () => replica[Symbol.asyncDispose]());
  return replica;
}

export function clientOf(
  servers: { address: string } | { address: string }[],
  changes: Partial<ClientOptions> = {},
): OpenMicClient {
  const client = new OpenMicClient({ addresses: [servers].flat().map(({ address }) => address), ...changes });
  onTestFinished(() => client[Symbol.dispose]());
  return client;
}
