import pLimit, { type LimitFunction } from 'p-limit';
import { describeError, OpenMicError, redact } from '@openmic/errors';
import type { ChatModel } from '@openmic/model-client';
import { Account } from './account.ts';
import type { RunFolder } from './run-folder.ts';

export interface RunOptions {
  folder: RunFolder;
  /** How many jobs of one lane are in flight. Lanes run side by side. */
  concurrency: number;
  /** Asked for only by a part that judges. */
  judge: () => { model: string; open: () => Promise<ChatModel> };
  signal: AbortSignal;
  secrets: string[];
  say: (message: string) => void;
}

export interface Job {
  lane: string;
  label: string;
  /** Where the result is saved. */
  file: string;
}

/** One go at a run folder. A job that fails stops no other, and is tried again by the next go. */
export class Run {
  readonly folder: RunFolder;
  readonly signal: AbortSignal;
  readonly failures: string[] = [];
  readonly #options: RunOptions;
  readonly #lanes = new Map<string, LimitFunction>();

  constructor(options: RunOptions) {
    this.#options = options;
    this.folder = options.folder;
    this.signal = options.signal;
  }

  /** The judge of one part. Each part may have another, but keeps the one that it began with. */
  async judgeOf(part: string): Promise<ChatModel> {
    const { model, open } = this.#options.judge();
    const account = this.judgeAccount(part);
    await account.pin({ model }, `the judge of "${part}"`);
    return account.meter(open, this.signal);
  }

  judgeAccount(part: string): Account {
    return new Account(this.folder, `judges/${part}`);
  }

  /** Does the job unless its result is saved. Gives nothing if it failed, or was interrupted. */
  async attempt<T>({ lane, label, file }: Job, make: () => Promise<T>): Promise<T | undefined> {
    const { concurrency, secrets, say } = this.#options;
    const limit = this.#lanes.get(lane) ?? pLimit(concurrency);
    this.#lanes.set(lane, limit);
    try {
      return await limit(() =>
        this.folder.once(file, async () => {
          this.signal.throwIfAborted();
          const made = await make();
          say(`Done: ${label}`);
          return made;
        }),
      );
    } catch (error) {
      if (this.signal.aborted) return undefined;
      const hint = error instanceof OpenMicError ? error.hint : undefined;
      const message = redact([describeError(error), hint].filter(Boolean).join(' '), secrets);
      this.failures.push(`${label}: ${message}`);
      say(`Failed: ${label}: ${message}`);
      await this.folder.save(`${file}.error`, message);
      return undefined;
    }
  }

  /** Why a job that has no result failed when it was last tried. */
  lastError(file: string): Promise<string | undefined> {
    return this.folder.read(`${file}.error`);
  }
}
