import { type Handler, optional, type TurnContext } from '@openmic/actor';
import { Effort, type Inputs, type Script, type Task } from '@openmic/protocol';
import { challengersThatWin } from './compare.ts';
import { draftSet } from './draft.ts';
import { isNoWorse } from './no-worse.ts';
import { punchUp } from './punch-up.ts';
import { writeInOrder } from './write-in-order.ts';

/** The whole set in one voice, then punched up line by line. */
export const write: Handler<Task.WRITE> = async (inputs, turn) => {
  if (inputs.brief.effort === Effort.LOW) return writeInOrder(inputs, turn);

  const high = inputs.brief.effort === Effort.HIGH;
  let script = await (high ? betterOfTwo(inputs, turn) : draftSet(inputs, turn));
  for (let passes = high ? 2 : 1; passes > 0; passes--)
    script = (await optional(punchUp(script, inputs, turn), turn)) ?? script;
  return script;
};

async function betterOfTwo(inputs: Inputs<Task.WRITE>, turn: TurnContext): Promise<Script> {
  const [first, second] = await Promise.all([
    draftSet(inputs, turn),
    optional(draftSet(inputs, turn, { rival: true }), turn),
  ]);
  if (!second || !isNoWorse(second, first, inputs.brief)) return first;
  const words = ({ sections }: Script): string => sections.flatMap(({ lines }) => lines).join('');
  const contest = { standing: words(first), challenger: words(second) };
  const winners = await optional(challengersThatWin([contest], inputs, turn), turn);
  return winners?.length ? second : first;
}
