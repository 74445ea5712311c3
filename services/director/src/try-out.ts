import type { TurnContext } from '@openmic/actor';
import { anecdotesBlock, block, briefBlock, prompt, styleBlock, text } from '@openmic/prompting';
import { Gender, type Inputs, type Task } from '@openmic/protocol';
import { targetCharacters, targetSeconds } from '@openmic/script';
import { z } from 'zod';
import { bitCount } from './sections.ts';

type Sources = Inputs<Task.OUTLINE>;

/** One way to play the topic, told to its end. */
export interface TryOut {
  flaw: string;
  banned: string[];
  details: string[];
  lines: string[];
}

/**
 * Keep this short and open: told of a plot or a kind of climax, a model fills in a form. The `staged` baseline has
 * its own copy of these steps, so that it stays the same when they change.
 */
const craft = `你是一线的中文脱口秀演员兼编剧。写一篇今晚就能上台的单口稿，目标是让观众笑得尽量多、尽量响。
- 第一人称，地道的口语，短句，听一遍就懂；人设和态度鲜明。
- 开场几句之内就要笑，之后每两三句一个笑点；包袱的关键词放在句末，响了就追一句。
- 用具体、真实的生活细节和场景，层层升级；手法换着用，比如误导、三段式、表演对话、类比、自嘲。
- 前面埋一个梗，后面回扣；结尾落在最响的笑点上，不升华，不讲道理。
- 不用网络老梗，不解释笑话，不拿弱者开涮。`;

const steps = (premises: number): string => `按这些步骤来，每一步写在working里，观众只会听到lines：
1. 给说话的人一个毛病和一种态度。开场几秒就让它露出来，让它推动每一段。
2. 列出这个话题最容易想到的五个笑话，全部禁用。
3. 想十二个真实的生活细节。
4. 选${premises}个层层升级的前提，再选一样要先埋下、后回扣的东西。
5. 每个前提用不同的手法写六个包袱，留下最好的两三个，各追一句。
6. 写出全稿。
7. 找出最弱的三句，换成更好的，定稿写在lines里。只写说出口的话，不要标题和舞台提示。`;

const reply = z.object({
  working: z.object({
    flaw: text('毛病和态度'),
    banned: z.array(text('禁用的笑话')),
    details: z.array(text('细节')),
    premises: z.array(
      z.object({
        premise: text('前提'),
        punchlines: z.array(text('手法：包袱')),
        kept: z.array(text('留下的包袱和追的一句')),
      }),
    ),
    plant: text('要埋的东西'),
    draft: z.array(text('初稿的一句')),
    replaced: z.array(text('最弱的一句，和换上的新句')),
  }),
  lines: z.array(text('一句台词')).min(1),
});

/** A whole rough set from one call, whose ending is planned with its opening. `take` counts from 1. */
export async function tryOut(take: number, sources: Sources, turn: TurnContext): Promise<TryOut> {
  const { brief } = sources;
  const { working, lines } = await turn.ask({
    name: 'tryout',
    ...prompt(
      [
        craft,
        briefBlock(brief),
        termsBlock(sources),
        anecdotesBlock(brief),
        styleBlock(brief, 'director'),
        styleBlock(brief, 'writer'),
        steps(bitCount(brief)),
        // A gateway that caches replies would give identical requests the same set.
        `这是第${take}稿。`,
      ],
      reply,
    ),
    temperature: 0.8,
    maxTokens: 2500 + 4 * targetCharacters(brief),
  });
  return { flaw: working.flaw, banned: working.banned, details: working.details, lines };
}

/** Of the persona card, only what binds: the voice, the taboos, and the listeners if the user named them. */
function termsBlock({ brief, persona }: Sources): string {
  return block('要求', [
    `演员：${persona.gender === Gender.FEMALE ? '女' : '男'}`,
    brief.audience === ''
      ? '观众：脱口秀俱乐部里的城市年轻人'
      : `这群观众爱听：${persona.preferences.join('；')}\n口气：${persona.register}`,
    `禁区：${persona.taboos.join('；')}`,
    `长度：台上约${(targetSeconds(brief) / 60).toFixed(1)}分钟，即${targetCharacters(brief)}字（不算标点），上下不超过一成。`,
  ]);
}
