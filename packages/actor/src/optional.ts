import { OpenMicError } from '@openmic/errors';
import type { TurnContext } from './agent.ts';

/**
 * Nothing, when a step that only improves on paid work fails. A fault that lasts, such as an empty balance, then
 * stops the next step that is not optional.
 */
export async function optional<T>(step: Promise<T>, turn: TurnContext): Promise<T | undefined> {
  try {
    return await step;
  } catch (error) {
    if (turn.signal.aborted || !(error instanceof OpenMicError)) throw error;
    return undefined;
  }
}

/** Whether the endpoint works, and only this reply is of no use. */
export function isUnusableReply(error: unknown): boolean {
  return error instanceof OpenMicError && ['invalid-reply', 'reply-cut-off'].includes(error.code);
}
