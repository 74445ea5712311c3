import type { TurnContext } from '@openmic/actor';
import { block, materialsBlock, prompt, text } from '@openmic/prompting';
import type { Inputs, Outline, Script, Task } from '@openmic/protocol';
import { charactersIn, targetCharacters } from '@openmic/script';
import { z } from 'zod';
import { callbackRule, outlineBlock, roomBlock, sketchBlock } from './blocks.ts';
import { type SectionsReply, sectionsReply, shapeProblem, toSections } from './sections-reply.ts';
import { setProblem, wholeSet } from './whole-set.ts';

/** The punch-up's tags fill the rest. */
const shareBeforeTags = 0.98;

/** A small director writes no sketch, and an older show has none. */
const footing = ({ sketch }: Outline): string =>
  sketch.length > 0
    ? `毛坯是比稿赢下来的，现在${charactersIn([{ lines: sketch }])}字。它的情节、顺序、铺垫、响的句子和最后一句都原样留着，你只让它笑得更密，每一百字至少多出一个笑点。最省字的是响完之后十个字以内的追句；可有可无的交代删掉，给它们腾地方。不添新人物、新场景、新线索，加进去的每一句都得像本来就长在那儿，一听就懂。只有两种情况不照毛坯：碰了禁区或“绝不提”的要换掉；整篇不通顺的，只留想法，自己重写。`
    : '大纲是菜单，不是任务。结尾只收一次，说完就停。';

const task = (outline: Outline, characters: number): string =>
  `你是主笔。${footing(outline)}
1. jokes：找连着三句没人笑的、只让人会心一笑的、还能顺势再响一下的地方，试十个新包袱。连同备选一起冷着脸挑，只用真会让人笑出声的。素材只借思路，不借句子。
2. 写定稿：${Math.round(characters * shareBeforeTags)}字（不算标点），一行一句，分进各段，各段字数可以互相匀。不够就加挑中的包袱，多了就删没响的。`;

/** Asked first, so that the set is built from more jokes than it has room for. */
const notes = { jokes: z.array(text('新包袱')).default([]) };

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
    task(outline, characters),
    ...outline.callbacks.map(
      (callback) =>
        `回扣：${callbackRule(callback)}埋在别段、在closing里才回来也行；有更好的词可以换，写进plant。`,
    ),
    rival && '这一稿大胆些：备选最多用三个，其余自己想。',
  ]
    .filter(Boolean)
    .join('\n');
  const toScript = (draft: SectionsReply): Script =>
    wholeSet(toSections(draft, outline, materials), draft, outline.callbacks);
  const reply = await turn.ask({
    name: 'script',
    ...prompt(
      [
        roomBlock(inputs),
        outlineBlock(outline),
        sketchBlock(outline),
        materialsBlock(materials),
        chosen,
        instructions,
      ],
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
