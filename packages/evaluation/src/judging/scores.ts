import { z } from 'zod';
import type { ChatModel } from '@openmic/model-client';
import { text } from '@openmic/prompting';
import type { BlindText } from '../blind-text.ts';
import { judgePrompt, producer, setBlock } from './judge-prompt.ts';

/** The paper's, in percent. */
export const weights = { persona: 30, humour: 25, reactivity: 20, coherence: 15, narrative: 10 };
export type Dimension = keyof typeof weights;
export const dimensions = Object.keys(weights) as Dimension[];

const mark = z.object({
  reason: text('一两句理由，引用稿子里的话'),
  score: z.int().min(0).max(100).describe('0到100'),
});
const reply = z.object({ persona: mark, humour: mark, reactivity: mark, coherence: mark, narrative: mark });

export type Scores = z.infer<typeof reply> & { total: number };

const task = `从五个方面给这篇稿子打分，每项先写理由，再给分数，各项互不影响：
persona：人设。说话的人是否鲜明，口吻和态度是否前后一致。
humour：笑点。包袱够不够密，铺垫和反转搭得好不好；解释笑话、老梗要扣分。
reactivity：接梗。后面的话是否接住前面说过的东西，顺势往上翻。
coherence：连贯。逻辑顺不顺，埋下的东西有没有回扣。
narrative：起伏。节奏是否一路推到高潮，收得是否干脆。
尺度：90以上是专业演员的代表作，70是能上商演，50是普通的开放麦，30以下是冷场或不成篇。篇幅长不加分。`;

export async function scoreSet(judge: ChatModel, set: BlindText): Promise<Scores> {
  const marks = await judge.ask({
    name: 'judge_scores',
    ...judgePrompt(producer, [setBlock('稿子', set), task], reply),
    maxTokens: 1500,
  });
  const total = dimensions.reduce((sum, name) => sum + weights[name] * marks[name].score, 0) / 100;
  return { ...marks, total };
}
