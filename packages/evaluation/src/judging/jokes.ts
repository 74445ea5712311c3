import { z } from 'zod';
import type { ChatModel } from '@openmic/model-client';
import { position, text } from '@openmic/prompting';
import { judgePrompt, producer, setBlock } from './judge-prompt.ts';

export interface JokeMark {
  reason: string;
  score: number;
}

const task = `这些是互不相干的笑话。逐条判断普通读者会觉得它有多好笑，先写一句短理由，再给0到100分。
90以上是忍不住大笑，70是笑出声，50是会心一笑，30以下是不好笑。每条单独评，把分数拉开；篇幅长不加分。`;

/** One mark for each joke, in the jokes' order. */
export async function rateJokes(judge: ChatModel, jokes: string[]): Promise<JokeMark[]> {
  const mark = z.object({
    joke: position(jokes.length, '编号'),
    reason: text('二十字以内'),
    score: z.int().min(0).max(100).describe('0到100'),
  });
  const reply = z.object({ ratings: z.array(mark).length(jokes.length) });
  const { ratings } = await judge.ask({
    name: 'judge_jokes',
    ...judgePrompt(producer, [setBlock('笑话', { lines: jokes }), task], reply),
    maxTokens: 200 + 100 * jokes.length,
    check: (given) =>
      new Set(given.ratings.map(({ joke }) => joke)).size === jokes.length
        ? undefined
        : '每条笑话都要评，每个编号只出现一次。',
  });
  return ratings.toSorted((a, b) => a.joke - b.joke).map(({ reason, score }) => ({ reason, score }));
}
