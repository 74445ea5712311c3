import type { TurnContext } from '@openmic/actor';
import { fingerprintOf } from '@openmic/checks';
import { prompt, stageBlock, text } from '@openmic/prompting';
import type { Candidate, Inputs, Material, Task } from '@openmic/protocol';
import { z } from 'zod';
import { candidatesBlock } from './candidates-block.ts';

const task =
  '你是素材编辑。按顺序把每条候选提炼成一句给编剧的提示：它抓住了什么生活真相，靠哪一招翻转。用自己的话，不抄原句，40字以内。';

/** A material that shares this many characters in a row with its joke, or all of a shorter one, is a copy. */
const copiedRun = 12;

/** Distils the chosen jokes. The rejected ones are not in this prompt, so none of their text can leave in a material. */
export async function distil(
  inputs: Inputs<Task.RETRIEVE>,
  chosen: Candidate[],
  turn: TurnContext,
): Promise<Material[]> {
  const { materials } = await turn.ask({
    name: 'materials',
    ...prompt(
      [stageBlock(inputs), candidatesBlock(chosen), task],
      z.object({ materials: z.array(text('提示')).length(chosen.length) }),
    ),
    temperature: 0.3,
    maxTokens: 200 + chosen.length * 120,
  });
  return chosen.flatMap(({ jokeId, text: joke }, index) => {
    const material = materials[index];
    if (!material || copies(material, joke)) return [];
    const occasion = JSON.stringify([inputs.brief.topic, jokeId, material]);
    return [{ jokeId, text: material, fingerprint: fingerprintOf(joke, occasion) }];
  });
}

function copies(material: string, joke: string): boolean {
  const [said = '', source = ''] = [material, joke].map((words) => words.replaceAll(/[^\p{L}\p{N}]/gu, ''));
  const run = Math.min(copiedRun, source.length);
  for (let start = 0; run > 0 && start + run <= said.length; start++) {
    if (source.includes(said.slice(start, start + run))) return true;
  }
  return false;
}
