import { addAbortListener } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Consumer, JsMsg } from '@nats-io/jetstream';
import { millis } from '@nats-io/transport-node';
import type { Delivery } from '@openmic/actor';
import { DeadLetterCause, DeadLetterKind, type Role } from '@openmic/protocol';
import type { Connection } from './connection.ts';
import { setAside, tooLarge } from './set-aside.ts';
import { oversizedHeader, readTurn } from './turns.ts';

export interface QueueOptions {
  /** A turn that comes once more than this becomes a dead letter. 10 by default. */
  mostDeliveries?: number | undefined;
  /** The delay of a turn's first postponement, which then doubles up to 30 s. 1 s by default. */
  postponeMs?: number | undefined;
}

const pullMs = 5000;
const pauseAfterFaultMs = 500;
const longestPostponementMs = 30_000;

/** A worker's side of one role's queue. */
export class WorkQueue {
  readonly #connection: Connection;
  readonly #role: Role;
  readonly #options: QueueOptions;
  #consumer: Consumer | undefined;
  #faulty = false;

  constructor(connection: Connection, role: Role, options: QueueOptions) {
    this.#connection = connection;
    this.#role = role;
    this.#options = options;
  }

  /** Waits out every fault of the broker. */
  async take(signal: AbortSignal): Promise<Delivery | undefined> {
    const connection = this.#connection;
    while (!signal.aborted && !connection.client.isClosed()) {
      try {
        const delivery = await connection.ask(() => this.#next(signal));
        this.#faulty = false;
        if (delivery) return delivery;
      } catch (error) {
        if (!this.#faulty && connection.isUp()) connection.onFault(error);
        this.#faulty = true;
        this.#consumer = undefined;
        await sleep(pauseAfterFaultMs, undefined, { signal }).catch(() => undefined);
      }
    }
    return undefined;
  }

  async #next(signal: AbortSignal): Promise<Delivery | undefined> {
    const { jetstream, names } = this.#connection;
    const session = this.#connection.session();
    const consumer = (this.#consumer ??= await jetstream.consumers.get(
      names.turnStream(this.#role),
      this.#role,
    ));
    const message = signal.aborted ? undefined : await pullOne(consumer, [signal, session]);
    if (!message) return undefined;
    const ackWaitMs = millis((await consumer.info(true)).config.ack_wait ?? 0);
    return this.#open(message, ackWaitMs, session);
  }

  async #open(message: JsMsg, ackWaitMs: number, session: AbortSignal): Promise<Delivery | undefined> {
    const { mostDeliveries = 10, postponeMs = 1000 } = this.#options;
    const connection = this.#connection;
    const { deliveryCount, streamSequence, timestampNanos } = message.info;
    const turn = readTurn(message.data, this.#role);
    if (!turn || deliveryCount > mostDeliveries) {
      const grounds = turn
        ? {
            ...turn,
            cause: DeadLetterCause.EXHAUSTED,
            reason: `The turn was delivered ${mostDeliveries} times and never acknowledged.`,
          }
        : { cause: DeadLetterCause.MALFORMED, reason: `The message is not a turn for ${this.#role}.` };
      // Stored before it is acknowledged: after a fault in between, it comes again and is stored once.
      const letter = { ...grounds, kind: DeadLetterKind.TURN, role: this.#role };
      await setAside(connection, message.data, letter, `${streamSequence} ${timestampNanos}`);
      await message.ackAck();
      return undefined;
    }

    // After an outage the broker may have been wiped, and the message's number may be another turn's. So nothing more
    // is said of it. If it is still there, it comes again, and the manager refuses it if it was claimed.
    const isCurrent = (): boolean => connection.isUp() && !session.aborted;
    const working = setInterval(() => {
      if (isCurrent()) message.working();
      else clearInterval(working);
    }, ackWaitMs / 3).unref();
    const settle = async (how: () => unknown): Promise<void> => {
      clearInterval(working);
      if (isCurrent()) await connection.ask(async () => how());
    };
    const oversized = Number(message.headers?.get(oversizedHeader));
    const delayMs = Math.min(postponeMs * 2 ** (deliveryCount - 1), longestPostponementMs);
    return {
      turn,
      failure: oversized > 0 ? tooLarge('turn', oversized, connection.payloadLimit()) : undefined,
      acknowledge: () => settle(() => message.ackAck()),
      postpone: () => settle(() => message.nak(delayMs)),
    };
  }
}

/** Asks for a single turn, so that none waits in a busy worker's buffer while its time runs. */
async function pullOne(consumer: Consumer, signals: AbortSignal[]): Promise<JsMsg | undefined> {
  const messages = await consumer.fetch({ max_messages: 1, expires: pullMs });
  using listening = new DisposableStack();
  for (const signal of signals) listening.use(addAbortListener(signal, () => messages.stop()));
  let taken: JsMsg | undefined;
  for await (const message of messages) {
    if (signals.some(({ aborted }) => aborted)) message.nak();
    else taken = message;
  }
  return taken;
}
