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
  task: `你是一线的喜剧导演，给这段单人脱口秀定方向，目标是让观众笑得尽量多、尽量响。按顺序想：
1. 列出这个话题最容易想到的五个梗，禁用。
2. 给演员想五个很不一样的毛病，每个一句话讲得清，撞上这个话题就会让他做出别人不会做、他却觉得天经地义的事。各用他的嘴试写三个短笑话。选笑话最响、最能一直生出新笑话的那个。
3. 想十二个真实的细节：具体的东西、小动作、谁说的哪句原话，过来人一听就点头。
4. 全篇只追一件事：他想要一样东西，每段为它干一件更丢人的事。最后一段是重头戏，一个观众早就知道真相的误会或窘境，当着一个对手越滚越大，最好有能演的动作。事情要像真会发生，离谱的是他的反应。每段藏一座桥：backdoor是暗桥（双关、谐音、共同点），frontdoor是明桥（观众跟着走的一两步歪理）。
5. 试三个底，选最狠的。好的底是：开场或第一段当笑话讲过一句原话或一样东西，之后不再提；结尾先让观众以为他赢了或者要动情了，它突然回来，一句话把前面全翻掉，猜不到，又不用想。他没改，也不讲道理。`,
  reply: (bits) =>
    z.object({
      banned: z.array(text('被讲烂的梗')).min(3).max(5),
      angles: z.array(text('一个毛病，和三个短笑话')).max(5),
      flaw: text('选中的毛病，和他对此的态度'),
      details: z.array(text('生活细节')).min(6).max(12),
      story: text('整件事，两三句话'),
      hook: text('开场的几句台词，亮出毛病'),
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
      endings: z.array(text('一个底：前面埋什么，最后一句是什么')).max(3).default([]),
      plant: text('要埋的词，2到6字，不带标点'),
      plantIn: z.enum(['hook', 'bit1']),
      callback: text('这个词埋下时是什么意思，最后怎么回来'),
      closing: text('选中的底'),
      title: text('节目名，10字以内'),
    }),
  maxTokens: 5000,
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
