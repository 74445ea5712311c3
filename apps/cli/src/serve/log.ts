import { describeError, OpenMicError, redact } from '@openmic/errors';
import { currentIds } from '@openmic/telemetry';

type Fields = Record<string, string | number | undefined>;

/** An outage gives every turn and every sweep the same fault. */
const repeatAfterMs = 30_000;

/** One JSON line for each event, with the secrets hidden, and with the ids of the show that it belongs to. */
export class Log {
  readonly #write: (line: string) => unknown;
  readonly #service: string;
  readonly #secrets: readonly string[];
  readonly #recent = new Set<string>();

  constructor(service: string, secrets: readonly string[], write: (line: string) => unknown) {
    this.#service = service;
    this.#secrets = secrets;
    this.#write = write;
  }

  say(level: 'info' | 'warn' | 'error', event: string, fields: Fields = {}): void {
    const line = {
      time: new Date().toISOString(),
      level,
      service: this.#service,
      event,
      ...currentIds(),
      ...fields,
    };
    const json = JSON.stringify(line, (_, value: unknown) =>
      typeof value === 'string' ? redact(value, this.#secrets) : value,
    );
    this.#write(`${json}\n`);
  }

  /** For what is being waited out. A fault that was just logged is left out; a dead letter never is. */
  fault(event: 'fault' | 'waiting', error: unknown): void {
    const fields = this.describe(error);
    if (fields.code === 'dead-letter') return this.say('warn', 'dead-letter', { message: fields.message });
    if (this.#recent.has(fields.message)) return;
    this.#recent.add(fields.message);
    setTimeout(() => this.#recent.delete(fields.message), repeatAfterMs).unref();
    this.say('warn', event, fields);
  }

  describe(error: unknown): Record<'code' | 'message' | 'hint', string> {
    const { code = 'internal', hint = '' } = error instanceof OpenMicError ? error : {};
    return { code, message: redact(describeError(error), this.#secrets), hint: redact(hint, this.#secrets) };
  }
}
