import { z } from 'zod';
import type { ChatModel } from '@openmic/model-client';
import { block, prompt, quote, text } from '@openmic/prompting';
import { targetCharacters, targetSeconds } from '@openmic/script';
import { type BlindText, blindText } from '../blind-text.ts';
import type { RunFolder } from '../run/run-folder.ts';
import type { Commission, Writer } from './entry.ts';

const craft = `你是一线的中文脱口秀演员兼编剧。写一篇今晚就能上台的单口稿，目标是让观众笑得尽量多、尽量响。
- 第一人称，地道的口语，短句，听一遍就懂；有鲜明的人设和态度。
- 开场几句之内就出第一个笑点，之后每两三句一个；包袱的关键词放在句末，响了就追加一句。
- 用具体、真实的生活细节和场景，两三段层层升级；手法要换着用，比如误导、三段式、表演对话、类比、自嘲。
- 前面埋一个梗，后面回扣；结尾落在最响的笑点上，不升华，不讲道理。
- 不用网络老梗，不解释笑话，不拿弱者开涮。`;

const steps = `按这些步骤来，把每一步写在working里，观众只会听到lines：
1. 给说话的人一个毛病和一种态度。开场几秒就让它露出来，让它推动每一段。
2. 列出这个话题最容易想到的五个笑话，全部禁用。
3. 想十二个真实的生活细节。
4. 选三个层层升级的前提，再选一样要先埋下、后回扣的东西。
5. 每个前提用不同的手法写六个包袱，留下最好的两三个，各追加一句。
6. 写出全稿。
7. 找出全稿最弱的三句，换成更好的。换过之后的定稿写在lines里。`;

const lines = z.array(text('一句台词')).min(1);
const plain = z.object({ lines });
const staged = z.object({
  working: z.object({
    flaw: text('毛病和态度'),
    banned: z.array(text('禁用的笑话')),
    details: z.array(text('细节')),
    premises: z.array(
      z.object({
        premise: text('前提'),
        punchlines: z.array(text('手法：包袱')),
        kept: z.array(text('留下的包袱和追加的一句')),
      }),
    ),
    plant: text('要埋的东西'),
    draft: z.array(text('初稿的一句')),
    replaced: z.array(text('最弱的一句，和换上的新句')),
  }),
  lines,
});

/** A draft that misses the target by more than this share is sent back, at most `mostRefits` times. */
const tolerance = 0.1;
const mostRefits = 2;
/** Where a person who writes one prompt would leave it. */
const temperature = 0.8;

export type Baseline = 'plain' | 'staged';

/** One call writes the set. Each reply is saved, and the one nearest the target is handed in uncut. */
export function baselineWriter(
  kind: Baseline,
  commission: Commission,
  model: ChatModel,
  folder: RunFolder,
): Writer {
  const target = targetCharacters(commission);
  const miss = ({ characters }: BlindText): number => Math.abs(characters - target) / target;
  const room = 500 + 3 * target;

  return async ({ topic, directory }) => {
    async function draft(number: number, name: string, task: string[]): Promise<BlindText> {
      const works = name === 'staged_set';
      const reply = await folder.once(`${directory}/draft-${number}.json`, () =>
        model.ask({
          name,
          ...prompt<z.infer<typeof plain>>(
            [craft, orderBlock(topic, commission), ...task],
            works ? staged : plain,
          ),
          temperature,
          maxTokens: works ? 3000 + 2 * room : room,
          check: (given) =>
            blindText(given.lines.join('\n')).characters > 0 ? undefined : 'lines里没有台词。',
        }),
      );
      return blindText(reply.lines.join('\n'));
    }

    let set = await draft(1, `${kind}_set`, kind === 'staged' ? [steps] : []);
    for (let refit = 1; refit <= mostRefits && miss(set) > tolerance; refit++) {
      const change = set.characters < target ? '添上同样好笑的内容，加' : '拿掉最弱的内容，减';
      const again = await draft(refit + 1, 'refit_set', [
        block('你写的稿子', set.lines.map(quote)),
        `它有${set.characters}字。保留好的笑点和回扣，${change}大约${Math.abs(target - set.characters)}字，给出完整的新稿。`,
      ]);
      if (miss(again) < miss(set)) set = again;
    }
    await folder.saveText(`${directory}/script.txt`, `${set.lines.join('\n')}\n`);
    return { set };
  };
}

function orderBlock(topic: string, commission: Commission): string {
  const { style, audience } = commission;
  const minutes = (targetSeconds(commission) / 60).toFixed(1);
  return block('要求', [
    `话题：${quote(topic)}`,
    `观众：${audience === '' ? '脱口秀俱乐部里的城市年轻人' : quote(audience)}`,
    style !== '' && `风格：${quote(style)}`,
    `长度：台上约${minutes}分钟，即${targetCharacters(commission)}字（不算标点），上下不超过一成。`,
    'lines里只写说出口的话，不要标题、小标题和舞台提示。',
  ]);
}
