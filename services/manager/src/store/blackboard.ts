import type { OpenMicError } from '@openmic/errors';
import type { Show } from '@openmic/protocol';

export interface ShowPage {
  /** Newest first. */
  shows: Show[];
  /** Why each of the page's other shows cannot be opened. */
  unreadable: OpenMicError[];
  /** Pass it as `after` for the next page; absent on the last. */
  next: string | undefined;
}

/** Where shows are kept. Only the manager writes to it. */
export interface Blackboard {
  get(id: string): Promise<Show | undefined>;
  /**
   * Saves the show if the stored revision is the one before it. Revision 1 needs the id to be free.
   * Gives false, and changes nothing, when someone else saved or deleted it first.
   */
  saveIfUnchanged(show: Show): Promise<boolean>;
  list(page: { limit: number; after?: string | undefined }): Promise<ShowPage>;
  /** The ids of the running shows, in no order. Its cost does not grow with the number of finished ones. */
  openIds(): Promise<string[]>;
  countOpen(): Promise<number>;
  /** Gives whether there was such a show. */
  delete(id: string): Promise<boolean>;
}
