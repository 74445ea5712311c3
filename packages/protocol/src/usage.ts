import type { Show } from './generated/openmic/v1/show.ts';
import type { ModelCall } from './generated/openmic/v1/turn.ts';

export function tokensIn(calls: readonly ModelCall[]): number {
  return calls.reduce((sum, call) => sum + call.inputTokens + call.outputTokens, 0);
}

/** Tokens read and written by every attempt of every turn, open ones included. */
export function tokensSpent(show: Show): number {
  return tokensIn([...show.closedTurns, ...show.openTurns].flatMap((turn) => turn.calls));
}
