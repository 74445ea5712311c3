import { Ending, type Failure, type Show, Status, TurnRecord } from '@openmic/protocol';
import type { Step } from './next-steps.ts';
import { currentRound } from './rounds.ts';

export function openTurn(show: Show, step: Step, nowMs: number): void {
  show.turnsOpened += 1;
  const round = show.outcome?.round ?? currentRound(show).number;
  // A deleted show's id can be used again, and its queued turns must not pass for the new show's.
  const id = `${show.id}-${show.createdAtMs.toString(36)}-${show.turnsOpened}`;
  show.openTurns.push(TurnRecord.fromPartial({ id, ...step, round, attempt: 1, sentAtMs: nowMs }));
}

export function closeTurn(show: Show, turn: TurnRecord, ending: Ending, nowMs: number): void {
  show.openTurns = show.openTurns.filter((open) => open !== turn);
  // An attempt that nobody claimed cost nothing, and leaves no record.
  if (turn.leaseId === '') return;
  show.closedTurns.push({ ...turn, ending, closedAtMs: nowMs, leaseId: '', leaseEndsAtMs: 0 });
}

/** Opens the turn's next attempt. Whoever still works on the old one is refused from now on. */
export function reopenTurn(show: Show, turn: TurnRecord, ending: Ending, nowMs: number): void {
  closeTurn(show, turn, ending, nowMs);
  const { id, task, round, sectionIds } = turn;
  show.openTurns.push(
    TurnRecord.fromPartial({ id, task, round, sectionIds, attempt: turn.attempt + 1, sentAtMs: nowMs }),
  );
}

export function dropOpenTurns(show: Show, nowMs: number): void {
  for (const turn of show.openTurns) closeTurn(show, turn, Ending.DROPPED, nowMs);
}

export function failShow(show: Show, failure: Failure, nowMs: number): void {
  dropOpenTurns(show, nowMs);
  show.status = Status.FAILED;
  show.failure = failure;
}
