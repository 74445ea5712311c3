import { type Connection, NatsBus } from '@openmic/nats';
import { type Receipt, type Report, tokensIn } from '@openmic/protocol';
import type { Log } from './log.ts';

/** A worker's bus, which logs how each turn ends and nothing that the turn holds. */
export class LoggedBus extends NatsBus {
  readonly #log: Log;

  constructor(connection: Connection, log: Log) {
    super(connection);
    this.#log = log;
  }

  override async report(report: Report): Promise<Receipt> {
    const receipt = await super.report(report);
    const { showId, turnId, attempt, answer, failure, released, calls } = report;
    const turn = { showId, turnId, attempt, tokens: tokensIn(calls) };
    if (!receipt.accepted) this.#log.say('info', 'turn-refused', { ...turn, message: receipt.reason });
    else if (failure) this.#log.say('warn', 'turn-failed', { ...turn, ...failure });
    else if (released) this.#log.say('info', 'turn-handed-back', turn);
    else if (answer) this.#log.say('info', 'turn-done', turn);
    return receipt;
  }
}
