import type { Handler, TurnContext } from '@openmic/actor';
import { checkSet } from '@openmic/checks';
import { asWords, parseMarkup } from '@openmic/markup';
import { anecdotesBlock, prompt, stageBlock } from '@openmic/prompting';
import { BridgeKind, type Brief, Effort, type Inputs, type Outline, type Task } from '@openmic/protocol';
import { audition } from './audition.ts';
import { planOf, shortPlan } from './plan-reply.ts';
import { bitCount, planSections } from './sections.ts';
import type { TryOut } from './try-out.ts';

export const outline: Handler<Task.OUTLINE> = async (inputs, turn) =>
  inputs.brief.effort === Effort.LOW
    ? shortOutline(inputs, turn)
    : outlineOf(await audition(inputs, turn), inputs, turn);

export const shortOutline: Handler<Task.OUTLINE> = (inputs, turn) => outlineOf(undefined, inputs, turn);

async function outlineOf(
  chosen: TryOut | undefined,
  inputs: Inputs<Task.OUTLINE>,
  turn: TurnContext,
): Promise<Outline> {
  const { task, reply, maxTokens } = chosen ? planOf(chosen) : shortPlan;
  const plan = await turn.ask({
    name: 'outline',
    ...prompt([stageBlock(inputs), anecdotesBlock(inputs.brief), task], reply(bitCount(inputs.brief))),
    temperature: chosen ? 0.3 : 0.8,
    maxTokens,
    check: ({ plant }, { last }) =>
      last || plantedWords(plant, inputs.brief) ? undefined : 'plant要是一个2到6字的词，不能含“绝不提”的词。',
  });

  const bits = plan.bits.map(({ subtopic, bridgeKind, ...bit }) => ({
    ...bit,
    title: heading(subtopic, inputs.brief),
    bridgeKind: bridgeKind === 'backdoor' ? BridgeKind.BACKDOOR : BridgeKind.FRONTDOOR,
  }));
  const words = plantedWords(plan.plant, inputs.brief);
  return {
    title: heading(plan.title, inputs.brief),
    flaw: plan.flaw,
    speaker: plan.speaker ?? '',
    story: plan.story ?? '',
    bannedJokes: chosen?.banned ?? [],
    details: chosen?.details ?? [],
    sketch: chosen?.lines ?? [],
    sections: planSections(inputs.brief, { ...plan, bits }),
    callbacks: words ? [{ words, plantSectionId: plan.plantIn ?? 'hook', landSectionId: 'callback' }] : [],
  };
}

/** No review can change a heading, so one with a word to avoid is left out. */
function heading(title: string, brief: Brief): string {
  const words = asWords(title);
  return isAllowed(words, brief) ? words : '';
}

/** The first phrase, if it is short enough to be said twice word for word, and may be said at all. */
function plantedWords(plant: string, brief: Brief): string | undefined {
  const phrase = /[\p{L}\p{N}]{2,}/u.exec(plant)?.[0];
  return phrase && phrase.length <= 10 && isAllowed(phrase, brief) ? phrase : undefined;
}

function isAllowed(words: string, { avoid }: Brief): boolean {
  return !checkSet(parseMarkup(words), { avoid }).some(({ rule }) => rule === 'taboo');
}
