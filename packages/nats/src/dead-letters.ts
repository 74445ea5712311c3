import type { StoredMsg } from '@nats-io/jetstream';
import { badInput, type OpenMicError } from '@openmic/errors';
import { DeadLetter, DeadLetterCause, DeadLetterKind, type Receipt } from '@openmic/protocol';
import { isRole } from './access/names.ts';
import type { Connection } from './connection.ts';
import { readReport, type ReportHandler } from './reports.ts';
import { findMessage } from './streams.ts';
import { readTurn, sendTurn } from './turns.ts';

export interface DeadLetterPage {
  /** Oldest first, without their payloads. */
  letters: DeadLetter[];
  /** The `after` of the next page. Nothing on the last. */
  next: string | undefined;
}

/** What an operator can do with the messages that were set aside. It needs the manager's connection. */
export class DeadLetters {
  readonly #connection: Connection;
  readonly #receive: ReportHandler;

  /** `receive` is what the manager gives to `serveReports`. */
  constructor(connection: Connection, receive: ReportHandler) {
    this.#connection = connection;
    this.#receive = receive;
  }

  async list({ after, limit = 50 }: { after?: string; limit?: number } = {}): Promise<DeadLetterPage> {
    if (!Number.isInteger(limit) || limit < 1) throw badInput('A page has at least one dead letter.');
    const { names } = this.#connection;
    const letters: DeadLetter[] = [];
    for (let last = after ? sequenceOf(after) : 0; ;) {
      const query = { seq: last + 1, next_by_subj: names.deadSubject('*') };
      const stored = await findMessage(this.#connection, names.deadStream, query);
      if (!stored || letters.length === limit) return { letters, next: stored && String(last) };
      letters.push({ ...this.#read(stored), payload: new Uint8Array() });
      last = stored.seq;
    }
  }

  async get(id: string): Promise<DeadLetter> {
    const { names } = this.#connection;
    const stored = await findMessage(this.#connection, names.deadStream, { seq: sequenceOf(id) });
    if (!stored) throw unknownLetter(id);
    return this.#read(stored);
  }

  /**
   * Queues a turn again, or hands a report to the manager, and discards the letter if that is accepted.
   * Retrying twice does no harm: the manager refuses whatever is stale.
   */
  async retry(id: string): Promise<Receipt> {
    const receipt = await this.#resend(await this.get(id));
    if (receipt.accepted) await this.discard(id);
    return receipt;
  }

  async discard(id: string): Promise<void> {
    const connection = this.#connection;
    await this.get(id);
    await connection.ask(() =>
      connection.admin.streams.deleteMessage(connection.names.deadStream, sequenceOf(id), false),
    );
  }

  async #resend({ cause, kind, role, payload }: DeadLetter): Promise<Receipt> {
    if (cause === DeadLetterCause.OVERSIZED)
      return { accepted: false, reason: 'An oversized message is not kept. Resume its show instead.' };
    const turn = isRole(role) && kind === DeadLetterKind.TURN && readTurn(payload, role);
    if (turn) {
      await sendTurn(this.#connection, turn);
      return { accepted: true, reason: '' };
    }
    const report = isRole(role) && kind === DeadLetterKind.REPORT && readReport(payload, role);
    return report ? this.#receive(report) : { accepted: false, reason: 'The message still cannot be read.' };
  }

  #read({ seq, subject, data, time }: StoredMsg): DeadLetter {
    const letter = decodeLetter(data);
    const writer = subject.split('.').at(-1) ?? '';
    // An agent's letter counts for its own role alone, or a retry would let it speak for another.
    const role = writer === 'manager' ? letter.role : writer;
    return { ...letter, id: String(seq), role, atMs: time.getTime() };
  }
}

function decodeLetter(data: Uint8Array): DeadLetter {
  try {
    return DeadLetter.decode(data);
  } catch {
    const reason = 'The dead letter itself cannot be read.';
    return DeadLetter.fromPartial({ cause: DeadLetterCause.MALFORMED, reason, bytes: data.length });
  }
}

function sequenceOf(id: string): number {
  if (!/^[1-9]\d{0,14}$/.test(id)) throw unknownLetter(id);
  return Number(id);
}

function unknownLetter(id: string): OpenMicError {
  return badInput(`There is no dead letter ${JSON.stringify(id)}.`);
}
