import { randomInt } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { Bus } from '@openmic/actor';
import { type ArtifactStore, showPrefix } from '@openmic/artifacts';
import { badInput, type OpenMicError } from '@openmic/errors';
import { type Receipt, type RenderOptions, type Report, type Show, Status } from '@openmic/protocol';
import { advance } from './core/advance.ts';
import { newShow, type Order } from './core/new-show.ts';
import { refused } from './core/reports.ts';
import type { Advance, Event, Limits, Moment } from './core/types.ts';
import type { Blackboard } from './store/blackboard.ts';

export interface ManagerOptions {
  blackboard: Blackboard;
  bus: Bus;
  artifacts: ArtifactStore;
  leaseMs: number;
  now?: () => number;
}

/** Short enough to type, with no look-alike characters. */
export function newShowId(): string {
  const alphabet = '23456789abcdefghjkmnpqrstuvwxyz';
  return Array.from({ length: 8 }, () => alphabet[randomInt(alphabet.length)]).join('');
}

/** The I/O around the pure core: load, advance, save by compare-and-set, then send. */
export class Manager {
  readonly #options: ManagerOptions;
  readonly #saves = new EventEmitter().setMaxListeners(0);

  constructor(options: ManagerOptions) {
    this.#options = options;
  }

  async create(id: string, order: Order): Promise<Show> {
    // The id names the show's place in the artifact store, so one that cannot is refused before anything is saved.
    showPrefix(id);
    const moment = this.#moment();
    const started = advance(newShow(id, order, moment.nowMs), { type: 'start' }, moment);
    if (!(await this.#commit(started))) throw new Error(`Show ${id} already exists.`);
    return started.show;
  }

  async get(id: string): Promise<Show> {
    const show = await this.#options.blackboard.get(id);
    if (!show) throw unknownShow(id);
    return show;
  }

  cancel(id: string): Promise<Show> {
    return this.#command(id, { type: 'cancel' });
  }

  resume(id: string, limits: Limits = {}): Promise<Show> {
    return this.#command(id, { type: 'resume', ...limits });
  }

  revise(id: string, request: { note: string; scriptOnly: boolean } & Limits): Promise<Show> {
    return this.#command(id, { type: 'revise', ...request });
  }

  render(id: string, options: RenderOptions): Promise<Show> {
    return this.#command(id, { type: 'render', options });
  }

  /** Workers on the show are refused at their next renewal, and stop. */
  async delete(id: string): Promise<void> {
    if (!(await this.#options.blackboard.delete(id))) throw unknownShow(id);
    await this.#options.artifacts.removeUnder(showPrefix(id));
  }

  async receive(report: Report): Promise<Receipt> {
    const advanced = await this.#apply(report.showId, { type: 'report', report });
    return advanced?.receipt ?? refused('There is no such show.');
  }

  /** Sends the show's lost turns again. */
  async sweep(id: string): Promise<Show> {
    const missing = [];
    for (const turn of (await this.get(id)).openTurns) {
      const lost = turn.leaseId === '' && !(await this.#options.bus.holds({ ...turn, turnId: turn.id }));
      if (lost) missing.push({ id: turn.id, attempt: turn.attempt });
    }
    return this.#command(id, { type: 'sweep', missing });
  }

  /** The show now and after each save, until it stops running. Saves by other processes show within `pollMs`. */
  async *watch(id: string, pollMs: number): AsyncGenerator<Show> {
    for (let seen = 0; ;) {
      const wake = new AbortController();
      const timer = setTimeout(() => wake.abort(), pollMs);
      // Listening starts before the read, so that no save falls between the two.
      const saved = once(this.#saves, `show ${id}`, { signal: wake.signal }).catch(() => undefined);
      try {
        const show = await this.get(id);
        if (show.revision !== seen) yield show;
        if (show.status !== Status.RUNNING) return;
        seen = show.revision;
        await saved;
      } finally {
        clearTimeout(timer);
        wake.abort();
      }
    }
  }

  async #command(id: string, event: Event): Promise<Show> {
    const advanced = await this.#apply(id, event);
    if (!advanced) throw unknownShow(id);
    return advanced.show;
  }

  async #apply(id: string, event: Event): Promise<Advance | undefined> {
    for (let stored; (stored = await this.#options.blackboard.get(id));) {
      const advanced = advance(stored, event, this.#moment());
      if (advanced.show === stored || (await this.#commit(advanced))) return advanced;
    }
    return undefined;
  }

  /** A crash after the save only delays the turns: they are stored with the show, and a sweep sends them. */
  async #commit({ show, turns }: Advance): Promise<boolean> {
    if (!(await this.#options.blackboard.saveIfUnchanged(show))) return false;
    this.#saves.emit(`show ${show.id}`);
    await Promise.all(turns.map((turn) => this.#options.bus.send(turn)));
    return true;
  }

  #moment(): Moment {
    return { nowMs: (this.#options.now ?? Date.now)(), leaseMs: this.#options.leaseMs };
  }
}

function unknownShow(id: string): OpenMicError {
  return badInput(`There is no show ${JSON.stringify(id)}.`, 'See the stored shows with: openmic list');
}
