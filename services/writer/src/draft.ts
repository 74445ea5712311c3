import type { TurnContext } from '@openmic/actor';
import { block, materialsBlock, prompt, text } from '@openmic/prompting';
import type { Inputs, Script, Task } from '@openmic/protocol';
import { targetCharacters } from '@openmic/script';
import { z } from 'zod';
import { callbackRule, outlineBlock, roomBlock } from './blocks.ts';
import { type SectionsReply, sectionsReply, shapeProblem, toSections } from './sections-reply.ts';
import { setProblem, wholeSet } from './whole-set.ts';

const typicalLineCharacters = 11.5;

const task = (characters: number): string =>
  `你是主笔，也是今晚上台的人。先攒笑话，再排稿。大纲和备选包袱是菜单，不是任务，你想到更好的就用你的；素材只借思路，不借句子。
1. jokes：用这个人的嘴再写二十个短笑话，一句铺垫加一句包袱。连同备选一起冷着脸挑，只用真会让人笑出声的。
2. returns：试五个底。前面只说过一次的话或东西，在观众以为他赢了或者要动情的时候回来，一句话翻掉。最狠的那个留作最后一句，中途别提它。
3. 写全稿：${characters}字（不算标点），写满${Math.round(characters / typicalLineCharacters)}行，各段字数可以互相匀。第一句就用大白话说清毛病，至少一半的句子是笑点，不许连着三句没有笑点，换场只用一句交代。最后一段、callback和closing是同一场戏，只收一次尾，说完就停，不道谢。`;

/** Asked first, so that the set is built from more jokes than it has room for. */
const notes = {
  jokes: z.array(text('短笑话')).default([]),
  returns: z.array(text('一个底')).default([]),
};

/** The whole set in one voice. A rival draft runs hotter, and out of the user's sight. */
export async function draftSet(
  inputs: Inputs<Task.WRITE>,
  turn: TurnContext,
  { rival = false } = {},
): Promise<Script> {
  const { brief, outline, materials, pitches } = inputs;
  const ids = outline.sections.map(({ id }) => id);
  const characters = targetCharacters(brief);
  const chosen = block(
    '备选包袱',
    ids.flatMap((id) => {
      const jokes = pitches.find(({ sectionId }) => sectionId === id)?.jokes ?? [];
      return jokes.length > 0 ? [`#${id}`, ...jokes.map((joke) => `- ${joke}`)] : [];
    }),
  );
  const instructions = [
    task(characters),
    ...outline.callbacks.map((callback) => `回扣：${callbackRule(callback)}有更好的词可以换，写进plant。`),
    rival && '这一稿大胆些：备选最多用三个，其余自己想。',
  ]
    .filter(Boolean)
    .join('\n');
  const toScript = (draft: SectionsReply): Script =>
    wholeSet(toSections(draft, outline, materials), draft, outline.callbacks);
  const reply = await turn.ask({
    name: 'script',
    ...prompt(
      [roomBlock(inputs), outlineBlock(outline), materialsBlock(materials), chosen, instructions],
      sectionsReply(ids, notes),
    ),
    temperature: rival ? Math.max(0.9, brief.temperature) : brief.temperature,
    maxTokens: 3000 + characters * 3,
    ...(rival ? {} : { streamKey: 'lines' }),
    // On the last attempt a flawed set is kept: QA will name its faults, and a revision costs less than a failure.
    check: (draft, { last }) =>
      shapeProblem(draft) ?? (last ? undefined : setProblem(toScript(draft), brief)),
  });
  return toScript(reply);
}
