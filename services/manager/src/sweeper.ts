import { setTimeout as sleep } from 'node:timers/promises';
import { type ArtifactStore, showPrefix } from '@openmic/artifacts';
import type { TurnRecord } from '@openmic/protocol';
import pLimit from 'p-limit';
import { UnknownShow } from './errors.ts';
import type { Manager } from './manager.ts';
import type { Blackboard } from './store/blackboard.ts';

/** A blackboard that keeps finished shows only for a time. */
export interface Retention {
  expiredIds(nowMs: number, limit: number): Promise<string[]>;
  /** Spares a show that has been taken up again since it was named. */
  deleteIfExpired(id: string, nowMs: number, removeArtifacts: () => Promise<void>): Promise<boolean>;
}

export interface SweeperOptions {
  manager: Manager;
  blackboard: Blackboard;
  artifacts: ArtifactStore;
  /** The pause between two passes. */
  intervalMs: number;
  /**
   * How long a turn must go on looking lost, with the blackboard and the bus answering, before it is sent again.
   * It has to cover a send, and a worker's reconnection and next renewal after an outage.
   */
  graceMs: number;
  /** How many shows are looked at side by side. */
  concurrency?: number | undefined;
  /** Without it, no show is deleted. */
  retention?: Retention | undefined;
  onFault: (error: unknown) => void;
}

/** Few enough that a backlog of them delays no lost turn for long. */
const mostExpiredInPass = 100;

/** One replica's search for lost turns. Any number may run at once: compare-and-set lets one of them win. */
export class Sweeper {
  readonly #options: SweeperOptions;
  /** For each turn that looked lost in the last pass, in how many passes in a row it has. */
  #suspects = new Map<string, number>();

  constructor(options: SweeperOptions) {
    this.#options = options;
  }

  /** Never rejects, and tells of its first fault alone, since an outage gives every show the same. */
  async pass(signal?: AbortSignal): Promise<void> {
    const {
      manager,
      blackboard,
      artifacts,
      intervalMs,
      graceMs,
      concurrency = 16,
      retention,
      onFault,
    } = this.#options;
    // The grace is counted in passes, not by the clock, so that an outage or a pause of this process is no part of it.
    const earlier = this.#suspects;
    this.#suspects = new Map();
    const confirm = ({ id, attempt, leaseEndsAtMs }: TurnRecord): boolean => {
      const suspect = `${id} ${attempt} ${leaseEndsAtMs}`;
      const passes = earlier.get(suspect) ?? 0;
      this.#suspects.set(suspect, passes + 1);
      return passes * intervalMs >= graceMs;
    };

    const faults: unknown[] = [];
    const note = (error: unknown): never[] => {
      if (!(error instanceof UnknownShow)) faults.push(error);
      return [];
    };
    const forEach = async (
      ids: Promise<string[]>,
      work: (id: string) => Promise<unknown>,
    ): Promise<unknown> =>
      pLimit(concurrency).map(await ids.catch(note), (id) => signal?.aborted || work(id).catch(note));

    await forEach(blackboard.openIds(), (id) => manager.sweep(id, confirm));
    if (retention) {
      await forEach(retention.expiredIds(Date.now(), mostExpiredInPass), (id) =>
        retention.deleteIfExpired(id, Date.now(), () => artifacts.removeUnder(showPrefix(id))),
      );
    }
    if (faults.length > 0) onFault(faults[0]);
  }
}

export function startSweeper(options: SweeperOptions): AsyncDisposable {
  const sweeper = new Sweeper(options);
  const stop = new AbortController();
  const { signal } = stop;
  const running = (async () => {
    do await sweeper.pass(signal);
    while (await sleep(options.intervalMs, true, { signal }).catch(() => false));
  })();
  return {
    async [Symbol.asyncDispose]() {
      stop.abort();
      await running;
    },
  };
}
