import { type Random, seededRandom } from '@openmic/testing';
import type { Frame } from './frames.ts';

export interface MessageCounts {
  duplicated: number;
  delayed: number;
  /** Copies that the broker went on to deliver, beside the original. */
  turnsReceivedTwice: number;
  reportsReceivedTwice: number;
}

/** How many messages one fault touches. */
const spell = 100;

/** Turns, reports and private notes as they are published. */
const copyable = /^[^.]+\.(?:turns|reports|secret)\./;

/** Decides which messages go twice or late. It draws from a seed, but which message comes next is up to the cluster. */
export class Meddler {
  readonly counts: MessageCounts = {
    duplicated: 0,
    delayed: 0,
    turnsReceivedTwice: 0,
    reportsReceivedTwice: 0,
  };
  readonly #random: Random;
  readonly #longestDelayMs: number;
  readonly #left = { duplicate: 0, delay: 0 };
  /** How often each copied message has been delivered. */
  readonly #deliveries = new Map<string, number>();

  constructor(seed: string, longestDelayMs: number) {
    this.#random = seededRandom(`messages ${seed}`);
    this.#longestDelayMs = longestDelayMs;
  }

  begin(kind: 'duplicate' | 'delay'): void {
    this.#left[kind] += spell;
  }

  /** For each time that the frame is to be passed on, after how many milliseconds. */
  delaysFor(frame: Frame): number[] {
    if (frame.subject === '' || frame.subject.includes('.progress.')) return [0];
    if (this.#left.duplicate > 0 && frame.verb.endsWith('PUB') && copyable.test(frame.subject)) {
      this.#left.duplicate -= 1;
      this.counts.duplicated += 1;
      this.#deliveries.set(identityOf(frame), 0);
      // A copy comes at once, while its turn is still being worked on, or long after.
      return [0, this.#random([1, 300, this.#longestDelayMs][this.#random(3)] ?? 1)];
    }
    if (this.#left.delay > 0 && this.#random(5) === 0) {
      this.#left.delay -= 1;
      this.counts.delayed += 1;
      return [1 + this.#random(this.#longestDelayMs)];
    }
    return [0];
  }

  /** Told of each frame as it is handed to a service. */
  noteDelivery(frame: Frame): void {
    const identity = identityOf(frame);
    const before = this.#deliveries.get(identity);
    if (before === undefined || isRedelivery(frame)) return;
    this.#deliveries.set(identity, before + 1);
    if (before === 1) this.counts[isReport(frame) ? 'reportsReceivedTwice' : 'turnsReceivedTwice'] += 1;
  }
}

function isReport({ subject }: Frame): boolean {
  return subject.includes('.reports.');
}

/** Each attempt at a turn has its own subject, and each report its own reply subject. */
function identityOf(frame: Frame): string {
  return isReport(frame) ? `report ${frame.reply}` : frame.subject;
}

/** JetStream counts deliveries in the subject for the acknowledgement, which has a short and a long form. */
function isRedelivery({ reply }: Frame): boolean {
  const tokens = reply.split('.');
  return tokens[0] === '$JS' && tokens[tokens.length === 9 ? 4 : 6] !== '1';
}
