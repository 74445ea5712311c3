import { text } from '@openmic/prompting';
import { z } from 'zod';

/** The director's reply. What is optional is not asked of a small model. */
export interface Plan {
  flaw: string;
  banned?: string[];
  details?: string[];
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

export const fullPlan: PlanQuestion = {
  task: `你是喜剧导演，给这段单人脱口秀找一个好故事。你只定方向，包袱留给编剧。按顺序想：
1. 列出这个话题最容易想到的五个梗，禁用。
2. 想三个不同的角度，每个是演员的一个毛病或一个死不承认的谎。选观众最能认出自己、又最能不断惹事的那个：一句话讲得清，开口就露馅，台下比他先明白。
3. 想十二个真实的细节：具体的东西、小动作、谁说的哪句原话，过来人一听就点头。
4. 编成一件事，从头到尾不离话题：他想要什么，谁挡着。配角最多两三个，其中一个早看穿了他。每段是一场能演出来的戏，后一段是他为了圆前一段惹出来的，代价越来越大，最后一段当众躲不过去。起因要日常，每一步都像人会干的，不靠巧合。
5. 每段只藏一座桥：铺垫让观众往一边想，桥把意思翻过来。backdoor是暗桥（双关、谐音、共同点），frontdoor是明桥（观众跟着走的一两步歪理）。听一遍就得懂。
6. 在开场或第一段的笑点里埋一句口头的话或一样东西，快结束时换个人、换个处境回来，意思全变。结局是他没改，或者赢得比输了还惨。不讲道理，不煽情。`,
  reply: (bits) =>
    z.object({
      banned: z.array(text('被讲烂的梗')).min(3).max(5),
      angles: z.array(text('一个毛病或谎，和它能惹出的最好笑的场面')).max(3),
      flaw: text('选中的毛病或谎，和他对此的态度'),
      details: z.array(text('生活细节')).min(6).max(12),
      story: text('整件事，两三句话'),
      hook: text('开场怎么暴露毛病'),
      bits: z
        .array(
          z.object({
            subtopic: text('小标题，2到8字'),
            premise: text('这场戏：在哪，对谁，他干了什么'),
            tension: text('怎么越来越糟'),
            bridge: text('藏着的反转'),
            bridgeKind: z.enum(['backdoor', 'frontdoor']),
            reveal: text('到哪一刻才揭开'),
          }),
        )
        .length(bits),
      plant: text('要埋的词，2到6字，不带标点'),
      plantIn: z.enum(['hook', 'bit1']),
      callback: text('这个词埋下时是什么意思，最后怎么回来'),
      closing: text('他最后的下场'),
      title: text('节目名，10字以内'),
    }),
  maxTokens: 4000,
};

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
