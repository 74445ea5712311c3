import type { DeadLetter } from '@openmic/protocol';

/** The messages that the bus has set aside. */
export interface DeadLetterOffice {
  /** Pass `next` as `after` for the next page; it is absent on the last. */
  list(page: {
    limit: number;
    after?: string | undefined;
  }): Promise<{ letters: DeadLetter[]; next?: string | undefined }>;
  /** Sends the message again and removes the letter. Gives whether there was such a letter. */
  retry(id: string): Promise<boolean>;
  /** Gives whether there was such a letter. */
  discard(id: string): Promise<boolean>;
}
