import type { TurnContext } from '@openmic/actor';
import type { Inputs, Script, Task } from '@openmic/protocol';
export async function reviseInOrder(
  _inputs: Inputs<Task.REVISE>,
  _ids: string[],
  _turn: TurnContext,
): Promise<Script> {
  throw new Error('todo');
}
