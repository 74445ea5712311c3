import { block, quote, text } from '@openmic/prompting';
import { z } from 'zod';
import type { TryOut } from './try-out.ts';

/** The director's reply. What is optional is not asked of a small model. */
export interface Plan {
  flaw: string;
  speaker?: string;
  story?: string;
  hook?: string;
  bits: {
    subtopic: string;
    premise: string;
    tension?: string;
    bridge: string;
    bridgeKind?: 'backdoor' | 'frontdoor';
    reveal?: string;
  }[];
  plant: string;
  plantIn?: 'hook' | 'bit1';
  callback?: string;
  closing?: string;
  title: string;
}

export interface PlanQuestion {
  task: string;
  reply: (bits: number) => z.ZodType<Plan>;
  maxTokens: number;
}

/** The outline of the try-out that won. */
export const planOf = ({ flaw, lines }: TryOut): PlanQuestion => ({
  task: `${block('毛坯', lines.map(quote))}

你是喜剧导演，选定了这篇毛坯，他的毛病是${quote(flaw)}。照它原来的情节和顺序拆成大纲，不添不改，每项一句话。
每段找出藏着的桥：backdoor是暗桥（双关、谐音、共同点），frontdoor是明桥（观众跟着走的一两步歪理）。再找出前面埋下、结尾回来的那个词。`,
  reply: (bits) =>
    z
      .object({
        speaker: text('稿子里这个人的年龄、职业和脾气，十来个字'),
        story: text('整件事，两三句话'),
        hook: text('开场怎么亮出毛病'),
        bits: z
          .array(
            z.object({
              subtopic: text('小标题，2到8字'),
              premise: text('这一段：在哪，对谁，他干了什么'),
              tension: text('处境，和怎么一下比一下糟'),
              bridge: text('藏着的反转'),
              bridgeKind: z.enum(['backdoor', 'frontdoor']),
              reveal: text('到哪一刻才揭开'),
            }),
          )
          .length(bits),
        plant: text('前后都原样出现的词，2到6字，不带标点'),
        plantIn: z.enum(['hook', 'bit1']),
        callback: text('这个词埋下时是什么意思，最后怎么回来'),
        closing: text('最后一下'),
        title: text('节目名，10字以内，不泄底'),
      })
      .transform((plan) => ({ ...plan, flaw })),
  maxTokens: 2000,
});

export const shortPlan: PlanQuestion = {
  task: '你是喜剧导演。给演员一个小毛病，再想几件他在这个话题上闹出的笑话，要具体、轻松，一件比一件离谱。每项不超过20个字。',
  reply: (bits) =>
    z.object({
      flaw: text('小毛病'),
      bits: z
        .array(z.object({ subtopic: text('小标题'), premise: text('糗事'), bridge: text('意外的结局') }))
        .length(bits),
      plant: text('一件相关的小东西，2到4个字'),
      title: text('节目名'),
    }),
  maxTokens: 800,
};
