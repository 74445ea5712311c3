import type { TurnContext } from '@openmic/actor';
import type { Inputs, Script, Task } from '@openmic/protocol';
export async function writeInOrder(_inputs: Inputs<Task.WRITE>, _turn: TurnContext): Promise<Script> {
  throw new Error('todo');
}
