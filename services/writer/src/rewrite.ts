import type { TurnContext } from '@openmic/actor';
import { prompt, scriptBlock, text } from '@openmic/prompting';
import type { Inputs, Script, Task } from '@openmic/protocol';
import { charactersIn, targetCharacters } from '@openmic/script';
import { z } from 'zod';
import { roomBlock } from './blocks.ts';
import { cleanLines } from './lines.ts';
import { shapeProblem } from './sections-reply.ts';
import { setProblem, wholeSet } from './whole-set.ts';

type Sources = Pick<Inputs<Task.WRITE>, 'brief' | 'persona' | 'outline'>;

/** The punch-up's tags fill the rest. */
const shareBeforeTags = 0.95;

/** One for each rewriter. Left to choose, they all build the first, and one show is like the next. */
export const climaxes = [
  '只有一个误会，观众知道真相、对手不知道，句句是实话却越说越糟。出轨和命案是最容易想到的误会，有更贴话题的就不用',
  '他为了不露馅，当着人硬撑一个看得见、演得出的动作或窘境，每补救一下就更糟一层，旁人一本正经地接话',
];

const task = (draft: Script, climax: string, { brief, outline }: Sources): string =>
  `你是头一回听这篇的改稿人，要让全场笑得更多、更齐、更响。
1. laughs：当一个不捧场的观众听一遍，记下真会笑出声的行号。其余的包袱都算没响：会心一笑的、猜得到的、要转个弯的、同一招用了第三遍的。
2. lost：观众只听一遍，还会走神。记下会跟丢的地方：跳得太快的、分不清谁在说的、要回想设定或者算一下才懂的、几条线挤在一起的。
3. climax：后半场要有一场能连响十下的重头戏：${climax}。句句不用想就懂。已经有一场很响的就再榨几下，没有就用现成的人和东西搭一场。别加新人物，旧梗最多回来两三个。${brief.style && '重头戏和底都要合指定的风格，不合就换成这个风格自己的高潮。'}
4. tries：每处没响的地方试三种新写法。endings：试五个底，先让观众以为他赢了或者要动情了，再用前面只提过一次的话或东西一句翻掉；要比重头戏还响，要猜不到，又不用想。
5. 重写全稿：响的原样留着，没响的删掉或换掉；会跟丢的补一句交代，或者整条支线砍掉。每两三句一个笑点。初稿${charactersIn(draft.sections)}字，定稿要${Math.round(targetCharacters(brief) * shareBeforeTags)}字（不算标点），各段字数可以互相匀。
plant写一个前半场说过、callback或closing里一字不差再说出来的词。别用这些烂梗：${outline.bannedJokes.join('；')}`;

/**
 * The set as a fresh reader rewrites it: what gets a laugh stays, and the rest makes room for a climax. The reader
 * sees neither the outline nor the pitches, so it hears the draft as the audience will.
 */
export async function rewrite(
  draft: Script,
  climax: string,
  sources: Sources,
  turn: TurnContext,
): Promise<Script> {
  const { brief } = sources;
  const section = () => z.object({ lines: z.array(text('一行台词，不带行号')).min(1) });
  const reply = z.object({
    laughs: z.array(z.int().describe('行号')),
    lost: z.array(text('会跟丢的地方')).default([]),
    climax: text('重头戏'),
    tries: z.array(text('新写法')),
    endings: z.array(text('一个底')),
    sections: z.object(Object.fromEntries(draft.sections.map(({ id }) => [id, section()]))),
    plant: text('前后两处都原样出现的那个词'),
  });
  const toScript = (given: z.infer<typeof reply>): Script =>
    wholeSet(
      draft.sections.map((old) => ({ ...old, lines: cleanLines(given.sections[old.id]?.lines ?? []) })),
      given,
      draft.callbacks,
    );
  return toScript(
    await turn.ask({
      name: 'rewrite',
      ...prompt([roomBlock(sources), scriptBlock(draft), task(draft, climax, sources)], reply),
      temperature: Math.max(0.9, brief.temperature),
      maxTokens: 3500 + targetCharacters(brief) * 3,
      check: (given) => shapeProblem(given) ?? setProblem(toScript(given), brief),
    }),
  );
}
