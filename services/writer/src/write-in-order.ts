import type { TurnContext } from '@openmic/actor';
import type { Inputs, Script, Section, Task } from '@openmic/protocol';
import { charactersIn } from '@openmic/script';
import { planPassage } from './plan-passage.ts';
import { writePassage } from './write-passage.ts';

/** A section makes up at most this share of its budget for what earlier ones lack or exceed. */
const largestCorrection = 0.4;

/** The set section by section, since a small model cannot hold a whole set's plan. */
export async function writeInOrder(inputs: Inputs<Task.WRITE>, turn: TurnContext): Promise<Script> {
  const { sections: plans, callbacks } = inputs.outline;
  const sections: Section[] = [];
  let budgeted = 0;
  for (const { id, title, characters } of plans) {
    const most = characters * largestCorrection;
    const correction = Math.max(-most, Math.min(most, budgeted - charactersIn(sections)));
    budgeted += characters;

    const { passage, jokeIds } = planPassage(inputs, id, { sections, callbacks });
    const section = { id, title, lines: [], jokeIds };
    const before = [...sections, section];
    const lines = await writePassage({ ...passage, before, characters: characters + correction }, turn);
    sections.push({ ...section, lines });
  }
  return { sections, callbacks };
}
