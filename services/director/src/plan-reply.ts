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
  task: `你是喜剧导演，给这段单人脱口秀定方向。目标是全场大笑，不是让人觉得巧。按顺序想：
1. 列出这个话题最容易想到的五个梗，禁用。
2. 想三个不同的角度，每个是演员的一个毛病或一个死不承认的谎，各想出它能惹出的最好笑的场面。选台下最多人心里有鬼、光是转述就让人笑出声的那个：一句话讲得清，台下比他先明白。
3. 想十二个真实的细节：具体的东西、小动作、谁说的哪句原话，过来人一听就点头。
4. 排几场戏，都不离话题，是同一条线越滚越大：从人人经历过的一件小事起步，每场都是这个毛病逼他走的下一步，代价一场比一场大。离谱的是他的选择，事情本身要像真会发生。每场只有一个地点、一个对手，一句话就能交代清楚；全篇有一个反复出现的配角。
5. 每场戏有一个能连响五六下的尴尬处境：他越圆越糟，对方越当真。笑点是真发生的事和真说出口的话，不是比喻。处境里藏着桥：backdoor是暗桥（双关、谐音、共同点），frontdoor是明桥（观众跟着走的一两步歪理）。
6. 在开场或第一段的大笑点里埋一句原话或一个看得见的东西。先想好最后一句：它在最要命的场合回来，把前面的两条线撞在一起，意外又顺理成章，是全场最响的一下。他没改，或者赢得比输了还惨，不讲道理。`,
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
            tension: text('处境，和怎么一下比一下糟'),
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
