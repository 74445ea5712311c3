import type { Ending, Route, Status } from './generated/openmic/v1/show.ts';
import type { Task } from './generated/openmic/v1/turn.ts';

/** An enum's value as output, logs and labels give it: `STATUS_FAILED` is `failed`. */
export function wordOf(value: Ending | Route | Status | Task): string {
  return value.slice(value.indexOf('_') + 1).toLowerCase();
}
