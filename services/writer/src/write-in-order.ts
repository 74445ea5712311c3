import type { TurnContext } from '@openmic/actor';
import type { Inputs, Script, Section, Task } from '@openmic/protocol';
import { charactersIn } from '@openmic/script';
import { planPassage } from './plan-passage.ts';
import { draftLines, fillsACall, openingsFor, writePassage } from './write-passage.ts';

/** A section makes up at most this share of its budget for what earlier ones lack or exceed. */
const largestCorrection = 0.4;

/** The set section by section, since a small model cannot hold a whole set's plan. */
export async function writeInOrder(inputs: Inputs<Task.WRITE>, turn: TurnContext): Promise<Script> {
  const { sections: plans, callbacks } = inputs.outline;
  const starts = await startSections(inputs, turn);
  const sections: Section[] = [];
  let budgeted = 0;
  for (const [index, { id, title, characters }] of plans.entries()) {
    const most = characters * largestCorrection;
    const correction = Math.max(-most, Math.min(most, budgeted - charactersIn(sections)));
    budgeted += characters;

    const { passage, jokeIds } = planPassage(inputs, id, { sections, callbacks });
    const section = { id, title, lines: [], jokeIds };
    const before = [...sections, section];
    const lines = await writePassage({ ...passage, before, characters: characters + correction }, turn, {
      drafts: starts[index]?.drafts,
      reserved: starts.slice(index + 1).flatMap(({ openings }) => openings),
    });
    sections.push({ ...section, lines });
  }
  return { sections, callbacks };
}

/**
 * The first calls of the opening section and of the long ones that follow it, side by side. None of them is shown a
 * line of another section, and the length of the others seldom changes how many lines it asks for.
 */
async function startSections(
  inputs: Inputs<Task.WRITE>,
  turn: TurnContext,
): Promise<{ openings: string[]; drafts: string[] }[]> {
  const { sections: plans, callbacks } = inputs.outline;
  const sections: Section[] = [];
  const used: string[] = [];
  const starts = [];
  for (const { id, title, characters } of plans) {
    if (sections.length > 0 && !fillsACall(characters)) break;
    const { passage, jokeIds } = planPassage(inputs, id, { sections, callbacks });
    const openings = openingsFor({ ...passage, characters }, 0, used);
    sections.push({ id, title, lines: [], jokeIds });
    used.push(...openings);
    starts.push(draftLines(passage, { openings, characters }, turn).then((drafts) => ({ openings, drafts })));
  }
  return Promise.all(starts);
}
