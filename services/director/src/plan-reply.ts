import { text } from '@openmic/prompting';
import { z } from 'zod';

/** The director's reply. What is optional is not asked of a small model. */
export interface Plan {
  flaw: string;
  banned?: string[];
  details?: string[];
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
  task: `你是喜剧导演，为这段单人脱口秀定大纲。按顺序想：
1. 给演员一个毛病或一个嘴硬的谎，开场几秒就露馅，之后每一段都由它惹出来。
2. 列出这个话题被讲烂的梗，禁用。
3. 想一批真实、具体、过来人一听就点头的生活细节。
4. 从中挑出几个前提，连成一件越闹越大的事，不要并列的吐槽。每段藏一座桥：铺垫让观众往一边想，桥把意思翻过来。backdoor是暗桥（双关、谐音、共同点），frontdoor是明桥（观众跟着走的一两步歪理）。听一遍就得懂。
5. 在开场或第一段随口埋一个具体的词，结尾前让它在意想不到的地方回来。最后停在笑点上，不讲道理，不煽情。`,
  reply: (bits) =>
    z.object({
      flaw: text('演员的毛病'),
      banned: z.array(text('被讲烂的梗')).min(3).max(5),
      details: z.array(text('生活细节')).min(6).max(12),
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
    }),
  maxTokens: 3000,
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
