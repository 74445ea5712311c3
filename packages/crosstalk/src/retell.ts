import { cleanText } from '@openmic/corpus-files';
import type { ChatModel, Question } from '@openmic/model-client';
import { block, prompt, quote } from '@openmic/prompting';
import { z } from 'zod';
import { findProblem, type Retelling } from './check.ts';
import { hiddenName } from './names.ts';
import type { Routine } from './routine.ts';

const craft = block('改写要求', [
  '把一段对口相声改写成一个人在脱口秀舞台上讲的段子。',
  '1. 先找出原文最好笑的一处，想清楚它靠什么铺垫、在哪里翻转。只讲这一条线，寒暄、搭腔和无关的枝节都删掉。',
  '2. 全程只有“我”一个声音，讲成我的经历或我的观察。开头一句就交代处境或态度，没听过原文的人也要听得懂。',
  '3. 没有搭档。捧哏点破的荒唐，改成我自己的反应，或者留给观众去发现；故事里别人的话由我转述。',
  '4. 保留原来的铺垫、具体细节和笑点，不另编一个。笑点放在最后一句，说完就停：不解释，不总结，不讲道理。',
  '5. 用今天的口语和短句，60到250字，写成一段。不要“您”“好嘛”“去你的”这类相声腔，不提相声和搭档。',
  `6. 不出现演员的名字。“${hiddenName}”是隐去的人名，换成“我”“我朋友”“我邻居”这样的身份。不写“甲：”之类的标记，不写括号和舞台提示。`,
  '7. 原文只是寒暄、报节目、唱段、绕口令或宣传，或者笑点离不开人名、两人斗嘴、低俗和歧视，就不要硬改：worthRetelling 填 false，其余字段留空。',
]);

const example = block('示例', [
  `原文：${quote('甲：我办了张健身卡。乙：好事啊。甲：一年瘦了八斤。乙：天天练？甲：一回没去。乙：那怎么瘦的？甲：办完卡没钱吃饭了。乙：嗐！')}`,
  `改写：${quote('谁再说健身卡没用我跟谁急。我去年办了一张，一年瘦了八斤。教练都来问我秘诀，因为他一回也没见过我。其实很简单，办完那张卡，我就没钱吃饭了。')}`,
]);

const reply = z.object({
  worthRetelling: z.boolean().describe('有没有值得一个人讲的笑点'),
  text: z.string().default('').describe('段子'),
  title: z.string().default('').describe('标题，10字以内'),
  topic: z.string().default('').describe('生活话题，一个词，如租房、看病'),
});

/** Undefined when the model finds nothing worth retelling. A reply that fails the check is asked for again, twice at most. */
export async function retell(
  routine: Routine,
  chat: ChatModel,
  hooks: Pick<Question<unknown>, 'signal' | 'onUsage'>,
): Promise<Retelling | undefined> {
  const answer = await chat.ask({
    name: 'retelling',
    ...prompt(
      [
        craft,
        example,
        block('上文，只供理解，不用改写', routine.leadIn.map(quote)),
        block('原文', routine.lines.map(quote)),
        '按改写要求，把原文改写成第一人称的脱口秀段子。',
      ],
      reply,
    ),
    temperature: 0.6,
    maxTokens: 800,
    check: (draft) => (draft.worthRetelling ? findProblem(tidy(draft), routine.names) : undefined),
    ...hooks,
  });
  return answer.worthRetelling ? tidy(answer) : undefined;
}

function tidy({ title, topic, text }: Retelling): Retelling {
  return { title: cleanText(title), topic: cleanText(topic), text: cleanText(text) };
}
