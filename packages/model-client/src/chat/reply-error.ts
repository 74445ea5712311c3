import { OpenMicError } from '@openmic/errors';
import type { CallUsage } from './question.ts';

export interface Evidence {
  text: string;
  usage: CallUsage;
  finishReason: string | undefined;
}

/** A reply that could not be used. Its text is behind a getter, so that logging the error does not reveal it. */
export class ReplyError extends OpenMicError {
  readonly usage: CallUsage;
  readonly finishReason: string | undefined;
  readonly #text: string;

  constructor(fault: OpenMicError, evidence: Evidence) {
    super(fault.code, fault.message, fault);
    this.usage = evidence.usage;
    this.finishReason = evidence.finishReason;
    this.#text = evidence.text;
  }

  get text(): string {
    return this.#text;
  }
}
