import type { DeadLetter, Receipt } from '@openmic/protocol';

/** The messages that the bus has set aside. An unknown id is bad input. */
export interface DeadLetterOffice {
  /** Oldest first. Pass `next` as `after` for the next page; it is absent on the last. */
  list(page: {
    limit: number;
    after?: string | undefined;
  }): Promise<{ letters: DeadLetter[]; next: string | undefined }>;
  /** Sends the message again, and removes the letter if that is accepted. */
  retry(id: string): Promise<Receipt>;
  discard(id: string): Promise<void>;
}
