import type { Handler } from '@openmic/actor';
import { asWords } from '@openmic/markup';
import { prompt, stageBlock, text } from '@openmic/prompting';
import { BridgeKind, Effort, type Task } from '@openmic/protocol';
import { z } from 'zod';
import { bitCount, planSections } from './sections.ts';

const fullTask = `你是喜剧导演，为这段单人脱口秀定大纲。按顺序想：
1. 给演员一个毛病或一个嘴硬的谎，开场几秒就露馅，之后每一段都由它惹出来。
2. 列出这个话题被讲烂的梗，禁用。
3. 想一批真实、具体、过来人一听就点头的生活细节。
4. 从中挑出几个前提，连成一件越闹越大的事，不要并列的吐槽。每段藏一座桥：铺垫让观众往一边想，桥把意思翻过来。backdoor是暗桥（双关、谐音、共同点），frontdoor是明桥（观众跟着走的一两步歪理）。听一遍就得懂。
5. 在开场或第一段随口埋一个具体的词，结尾前让它在意想不到的地方回来。最后停在笑点上，不讲道理，不煽情。`;

const shortTask = `你是喜剧导演，为这段单人脱口秀定大纲。给演员一个毛病，再想几件由它惹出来的糗事，都要紧扣话题，一件比一件离谱。每件事藏一个反转。每项不超过20字。`;

function replyShape(bits: number, brainstorm: { banned: number; details: number }) {
  return z.object({
    flaw: text('演员的毛病'),
    banned: z
      .array(text('被讲烂的梗'))
      .min(Math.ceil(brainstorm.banned / 2))
      .max(brainstorm.banned),
    details: z
      .array(text('生活细节'))
      .min(Math.ceil(brainstorm.details / 2))
      .max(brainstorm.details),
    hook: text('开场怎么暴露毛病'),
    bits: z
      .array(
        z.object({
          subtopic: text('小标题，2到8字'),
          premise: text('发生了什么事'),
          tension: text('怎么越来越糟'),
          bridge: text('藏着的反转'),
          bridgeKind: z.enum(['backdoor', 'frontdoor']),
          reveal: text('到哪一刻才揭开'),
        }),
      )
      .length(bits),
    plant: text('要埋的词，2到6字，不带标点'),
    plantIn: z.enum(['hook', 'bit1']),
    callback: text('这个词最后怎么回来'),
    closing: text('最后一个笑点'),
    title: text('节目名，10字以内'),
  });
}

export const outline: Handler<Task.OUTLINE> = async (inputs, turn) => {
  const short = inputs.brief.effort === Effort.LOW;
  const reply = replyShape(
    bitCount(inputs.brief),
    short ? { banned: 1, details: 3 } : { banned: 5, details: 12 },
  );
  const plan = await turn.ask({
    name: 'outline',
    ...prompt([stageBlock(inputs), short ? shortTask : fullTask], reply),
    temperature: 0.8,
    maxTokens: short ? 1200 : 3000,
    check: ({ plant }) => (plantedWords(plant) ? undefined : 'plant要是一个2到6字的词。'),
  });

  const bits = plan.bits.map(({ subtopic, bridgeKind, ...bit }) => ({
    ...bit,
    title: asWords(subtopic),
    bridgeKind: bridgeKind === 'backdoor' ? BridgeKind.BACKDOOR : BridgeKind.FRONTDOOR,
  }));
  return {
    title: asWords(plan.title),
    flaw: plan.flaw,
    bannedJokes: plan.banned,
    details: plan.details,
    sections: planSections(inputs.brief, { ...plan, bits }),
    callbacks: [
      { words: plantedWords(plan.plant) ?? '', plantSectionId: plan.plantIn, landSectionId: 'callback' },
    ],
  };
};

/** The first phrase, if it is short enough to be said twice word for word. */
function plantedWords(plant: string): string | undefined {
  const phrase = /[\p{L}\p{N}]{2,}/u.exec(plant)?.[0];
  return phrase && phrase.length <= 10 ? phrase : undefined;
}
