import { EventEmitter, once } from 'node:events';
import { type Progress, type Receipt, Report, type Role, roleOf, Turn } from '@openmic/protocol';
import type { Bus, Delivery } from './bus.ts';

interface Entry {
  turn: Turn;
  role: Role;
  delivered: boolean;
}

/** Queues in memory. Messages pass through their wire form, so that no object is shared between actors. */
export class InProcessBus implements Bus {
  readonly #entries = new Set<Entry>();
  readonly #arrivals = new EventEmitter().setMaxListeners(0);
  readonly #progress = new EventEmitter().setMaxListeners(0);
  readonly #managers = new Set<{ handle: (report: Report) => Promise<Receipt> }>();

  async send(turn: Turn): Promise<void> {
    const role = roleOf(turn.task);
    this.#entries.add({ turn: Turn.decode(Turn.encode(turn).finish()), role, delivered: false });
    this.#arrivals.emit(role);
  }

  async holds({ turnId, attempt }: Pick<Turn, 'turnId' | 'attempt'>): Promise<boolean> {
    return this.#entries.values().some(({ turn }) => turn.turnId === turnId && turn.attempt === attempt);
  }

  async take(role: Role, signal: AbortSignal): Promise<Delivery | undefined> {
    while (!signal.aborted) {
      const entry = this.#entries.values().find((queued) => !queued.delivered && queued.role === role);
      if (entry) {
        entry.delivered = true;
        return { turn: entry.turn, acknowledge: async () => void this.#entries.delete(entry) };
      }
      await once(this.#arrivals, role, { signal }).catch(() => undefined);
    }
    return undefined;
  }

  async report(report: Report): Promise<Receipt> {
    const [manager] = this.#managers;
    if (!manager) throw new Error('No manager is listening.');
    return manager.handle(Report.decode(Report.encode(report).finish()));
  }

  serveReports(handle: (report: Report) => Promise<Receipt>): Disposable {
    const manager = { handle };
    this.#managers.add(manager);
    return { [Symbol.dispose]: () => this.#managers.delete(manager) };
  }

  announce(progress: Progress): void {
    this.#progress.emit(`show ${progress.showId}`, progress);
  }

  onProgress(showId: string, listener: (progress: Progress) => void): Disposable {
    this.#progress.on(`show ${showId}`, listener);
    return { [Symbol.dispose]: () => this.#progress.off(`show ${showId}`, listener) };
  }
}
