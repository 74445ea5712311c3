import { Fields, Report, roleOf, type Show, Status, Task, type Turn, type Verdict } from '@openmic/protocol';
import { advance } from '../core/advance.ts';
import { newShow, type Order } from '../core/new-show.ts';
import type { Advance, Event } from '../core/types.ts';
import { answerTo, order } from './answers.ts';

export const leaseMs = 60_000;

/** A report from the turn's own role. Without a result, it claims or renews. */
export function reportOn(turn: Turn, rest: Partial<Report> = {}): Report {
  const { showId, turnId, attempt, task } = turn;
  return Report.fromPartial({ showId, turnId, attempt, role: roleOf(task), leaseId: 'lease', ...rest });
}

/** Drives the core by hand, with a clock that moves only when it is told to. */
export class Rehearsal {
  show: Show;
  nowMs = 1_000_000;
  readonly sent: Turn[] = [];

  constructor(changes: Partial<Order> = {}) {
    this.show = newShow('demo', order(changes), this.nowMs);
    this.apply({ type: 'start' });
  }

  /** The sent turns that are still open. */
  get open(): Turn[] {
    return this.sent.filter(({ turnId, attempt }) =>
      this.show.openTurns.some((record) => record.id === turnId && record.attempt === attempt),
    );
  }

  get next(): Turn {
    const [turn] = this.open;
    if (!turn) throw new Error(`No turn is open: the show is ${this.show.status}.`);
    return turn;
  }

  apply(event: Event): Advance {
    const advanced = advance(this.show, event, { nowMs: this.nowMs, leaseMs });
    this.show = advanced.show;
    this.sent.push(...advanced.turns);
    return advanced;
  }

  report(turn: Turn, rest: Partial<Report> = {}): Advance {
    return this.apply({ type: 'report', report: reportOn(turn, rest) });
  }

  /** Claims the turn and hands in a result. */
  finish(turn: Turn = this.next, result: Partial<Report> = { answer: answerTo(turn) }): Advance {
    this.report(turn);
    return this.report(turn, result);
  }

  /** Answers turns until the next one is for this task, and gives it. */
  until(task: Task): Turn {
    while (this.next.task !== task) this.finish();
    return this.next;
  }

  review(verdict: Verdict): Advance {
    return this.finish(this.until(Task.REVIEW), { answer: Fields.fromPartial({ verdict }) });
  }

  /** Answers turns, and passes every review, until the show stops. Gives the tasks that were done. */
  playOut(): Task[] {
    const tasks: Task[] = [];
    while (this.show.status === Status.RUNNING) {
      tasks.push(this.next.task);
      this.finish();
    }
    return tasks;
  }
}
