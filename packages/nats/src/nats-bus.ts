import type { Bus, Delivery } from '@openmic/actor';
import { Progress, type Receipt, type Report, type Role, roleOf, type Turn } from '@openmic/protocol';
import type { Connection } from './connection.ts';
import { type ReportHandler, sendReport, serveReports } from './reports.ts';
import { findMessage } from './streams.ts';
import { sendTurn } from './turns.ts';
import { type QueueOptions, WorkQueue } from './work-queue.ts';

/** Turns on JetStream work queues, reports by request and reply, progress by plain publish. */
export class NatsBus implements Bus {
  readonly #connection: Connection;
  readonly #options: QueueOptions;
  readonly #queues = new Map<Role, WorkQueue>();

  /** The bus holds nothing that outlives the connection, which the caller disposes. */
  constructor(connection: Connection, options: QueueOptions = {}) {
    this.#connection = connection;
    this.#options = options;
  }

  send(turn: Turn): Promise<void> {
    return sendTurn(this.#connection, turn);
  }

  /** Rejects when the broker cannot say, because a wrong "no" would have the turn sent again. */
  async holds(turn: Pick<Turn, 'turnId' | 'attempt' | 'task'>): Promise<boolean> {
    const { names } = this.#connection;
    const role = roleOf(turn.task);
    const query = { last_by_subj: names.turnSubject(role, turn) };
    return (await findMessage(this.#connection, names.turnStream(role), query)) !== undefined;
  }

  take(role: Role, signal: AbortSignal): Promise<Delivery | undefined> {
    const queue = this.#queues.get(role) ?? new WorkQueue(this.#connection, role, this.#options);
    this.#queues.set(role, queue);
    return queue.take(signal);
  }

  queueOf(role: Role): { system: string; name: string } {
    return { system: 'nats', name: this.#connection.names.turnStream(role) };
  }

  report(report: Report): Promise<Receipt> {
    return sendReport(this.#connection, report);
  }

  serveReports(handle: ReportHandler): Disposable {
    return serveReports(this.#connection, handle);
  }

  announce(progress: Progress): void {
    const connection = this.#connection;
    const payload = Progress.encode(progress).finish();
    if (connection.isUp() && payload.length <= connection.payloadLimit())
      connection.client.publish(connection.names.progressSubject(connection.service, progress), payload);
  }

  onProgress(showId: string, listener: (progress: Progress) => void): Disposable {
    const connection = this.#connection;
    const subscription = connection.client.subscribe(connection.names.progressSubject('*', { showId }), {
      callback(error, message) {
        // An exception that left this callback would stop the connection from reading.
        try {
          if (!error) listener(Progress.decode(message.data));
        } catch (fault) {
          connection.onFault(fault);
        }
      },
    });
    return { [Symbol.dispose]: () => subscription.unsubscribe() };
  }
}
