import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  AckPolicy,
  DeliverPolicy,
  DiscardPolicy,
  JetStreamApiCodes,
  JetStreamApiError,
  type MsgRequest,
  RetentionPolicy,
  StorageType,
  type StoredMsg,
  type StreamConfig,
} from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';
import { type Role, roles } from '@openmic/protocol';
import type { Connection } from './connection.ts';

export interface StreamOptions {
  /** How long a worker may be silent before its delivery goes to another. 30 s by default. */
  ackWaitMs?: number | undefined;
}

const mostQueuedTurns = 100_000;
const dayMs = 86_400_000;

/** Creates or corrects the work queues and the dead letters' stream. Any number of managers may do so at once. */
export async function ensureStreams(connection: Connection, options: StreamOptions = {}): Promise<void> {
  const { names } = connection;
  await connection.ask(async () => {
    await ensureStream(connection, {
      name: names.deadStream,
      subjects: [names.deadSubject('*')],
      retention: RetentionPolicy.Limits,
      discard: DiscardPolicy.Old,
      max_msgs_per_subject: 1000,
      max_bytes: 64 * 1024 * 1024,
      max_age: nanos(14 * dayMs),
      duplicate_window: nanos(900_000),
    });
    for (const role of roles) await ensureQueue(connection, role, options);
  });
}

/** Ensures the streams now, and again every few seconds until disposed, so that a wiped broker mends itself. */
export async function keepStreams(
  connection: Connection,
  { everyMs = 5000, ...options }: StreamOptions & { everyMs?: number } = {},
): Promise<AsyncDisposable> {
  await ensureStreams(connection, options);
  const stop = new AbortController();
  const keeping = (async () => {
    while (await sleep(everyMs, true, { signal: stop.signal }).catch(() => false)) {
      if (connection.client.isClosed()) return;
      if (connection.isUp())
        await ensureStreams(connection, options).catch((error: unknown) => connection.onFault(error));
    }
  })();
  return {
    async [Symbol.asyncDispose]() {
      stop.abort();
      await keeping;
    },
  };
}

async function ensureQueue(connection: Connection, role: Role, options: StreamOptions): Promise<void> {
  const { names, admin } = connection;
  const stream = names.turnStream(role);
  await ensureStream(connection, {
    name: stream,
    subjects: [names.turnSubject(role, '>')],
    retention: RetentionPolicy.Workqueue,
    discard: DiscardPolicy.New,
    max_msgs: mostQueuedTurns,
    max_age: 0,
  });
  const settings = {
    ack_wait: nanos(options.ackWaitMs ?? 30_000),
    // Workers bound redelivery. A turn that the broker gave up on would stay in the queue, held and never delivered.
    max_deliver: -1,
    max_ack_pending: mostQueuedTurns,
  };
  const found = await admin.consumers.info(stream, role).catch(unlessMissing);
  if (!found) {
    await admin.consumers.add(stream, {
      durable_name: role,
      ack_policy: AckPolicy.Explicit,
      deliver_policy: DeliverPolicy.All,
      max_waiting: 10_000,
      ...settings,
    });
  } else if (differs(found.config, settings)) {
    await admin.consumers.update(stream, role, settings);
  }
}

export async function ensureStream(
  { admin, replicas }: Connection,
  settings: Partial<StreamConfig> & { name: string },
): Promise<void> {
  const wanted = { storage: StorageType.File, num_replicas: replicas, allow_direct: false, ...settings };
  const found = await admin.streams.info(wanted.name).catch(unlessMissing);
  if (!found) await admin.streams.add(wanted);
  // The number of copies is left as it is, so that an operator can change it on the broker.
  else if (differs(found.config, settings)) await admin.streams.update(wanted.name, settings);
}

/** Nothing when the broker says that it has no such message or stream. Any other fault rejects. */
export async function findMessage(
  connection: Connection,
  stream: string,
  query: MsgRequest | { seq: number; next_by_subj: string },
): Promise<StoredMsg | undefined> {
  return (
    (await connection.ask(() => connection.admin.streams.getMessage(stream, query).catch(unlessMissing))) ??
    undefined
  );
}

function unlessMissing(error: unknown): undefined {
  const missing: number[] = [JetStreamApiCodes.StreamNotFound, JetStreamApiCodes.ConsumerNotFound];
  if (error instanceof JetStreamApiError && missing.includes(error.code)) return undefined;
  throw error;
}

function differs(actual: object, wanted: object): boolean {
  return !isDeepStrictEqual({ ...actual, ...wanted }, { ...actual });
}
