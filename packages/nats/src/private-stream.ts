import { setTimeout as sleep } from 'node:timers/promises';
import { DiscardPolicy, RetentionPolicy } from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';
import { OpenMicError } from '@openmic/errors';
import type { Attempt } from './access/names.ts';
import type { Connection } from './connection.ts';
import { tooLarge } from './set-aside.ts';
import { ensureStream, findMessage } from './streams.ts';

const patienceMs = 600_000;
const pauseMs = 500;

/**
 * The latest note of each attempt, for an hour. It waits for a broker that is away, and makes its stream again after
 * a wipe, because an error here would fail the show.
 */
export class PrivateStream {
  readonly #connection: Connection;

  private constructor(connection: Connection) {
    this.#connection = connection;
  }

  static async open(connection: Connection): Promise<PrivateStream> {
    const stream = new PrivateStream(connection);
    await stream.#ensure();
    return stream;
  }

  async put(key: Attempt, note: Uint8Array, signal?: AbortSignal): Promise<void> {
    const connection = this.#connection;
    if (note.length > connection.payloadLimit()) {
      const { code, message, hint } = tooLarge('note', note.length, connection.payloadLimit());
      throw new OpenMicError(code, message, { hint });
    }
    const subject = connection.names.privateSubject(key);
    await this.#patiently(() => connection.ask(() => connection.jetstream.publish(subject, note)), signal);
  }

  async get(key: Attempt, signal?: AbortSignal): Promise<Uint8Array | undefined> {
    const { names } = this.#connection;
    const query = { last_by_subj: names.privateSubject(key) };
    return (await this.#patiently(() => findMessage(this.#connection, names.privateStream, query), signal))
      ?.data;
  }

  async #patiently<T>(request: () => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
    const deadline = performance.now() + patienceMs;
    for (let failed = false; ; failed = true) {
      try {
        if (failed) await this.#ensure();
        return await request();
      } catch (error) {
        const passing =
          error instanceof OpenMicError && error.retryable && !this.#connection.client.isClosed();
        if (!passing || performance.now() > deadline) throw error;
        await sleep(pauseMs, undefined, { signal });
      }
    }
  }

  #ensure(): Promise<void> {
    const connection = this.#connection;
    return connection.ask(() =>
      ensureStream(connection, {
        name: connection.names.privateStream,
        subjects: [connection.names.privateSubject('>')],
        retention: RetentionPolicy.Limits,
        discard: DiscardPolicy.Old,
        max_msgs_per_subject: 1,
        max_msgs: 10_000,
        max_bytes: 64 * 1024 * 1024,
        max_age: nanos(3_600_000),
      }),
    );
  }
}
