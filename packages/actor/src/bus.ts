import type { Failure, Progress, Receipt, Report, Role, Turn } from '@openmic/protocol';

/** Carries turns, reports and progress. It may lose or repeat any of them: the blackboard is the truth. */
export interface Bus {
  /** Queues a turn for one worker of its role. */
  send(turn: Turn): Promise<void>;
  /** Whether this attempt is still queued, or delivered and not yet acknowledged. */
  holds(turn: Pick<Turn, 'turnId' | 'attempt' | 'task'>): Promise<boolean>;
  /** Waits for the role's next turn. Gives nothing once the signal aborts. */
  take(role: Role, signal: AbortSignal): Promise<Delivery | undefined>;
  /** How a trace names the broker and the role's queue on it. */
  queueOf?(role: Role): { system: string; name: string };

  /** Asks a manager, and rejects when none answers. */
  report(report: Report): Promise<Receipt>;
  serveReports(handle: (report: Report) => Promise<Receipt>): Disposable;

  announce(progress: Progress): void;
  onProgress(showId: string, listener: (progress: Progress) => void): Disposable;
}

export interface Delivery {
  turn: Turn;
  /** Why the bus could not carry the turn's fields. The worker reports this in place of doing the turn. */
  failure?: Failure | undefined;
  acknowledge(): Promise<void>;
  /** In place of `acknowledge`: has the turn delivered again after a delay. Only a broker can. */
  postpone?(): Promise<void>;
}
