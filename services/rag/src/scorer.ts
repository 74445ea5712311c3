import type { TurnContext } from '@openmic/actor';
import { block, prompt, quote, stageBlock } from '@openmic/prompting';
import type { Candidate, Inputs, Task } from '@openmic/protocol';
import { z } from 'zod';
import { candidatesBlock } from './candidates-block.ts';

const task =
  '你是素材评分员。按顺序给每条候选打两个0到10的分：funny是有多好笑，relevant是这场演出用不用得上，跟话题不沾边就是0。碰了禁区的都打0。';

const mark = z.int().min(0).max(10).describe('0到10');

/** The candidates, each with a score from 0 to 1. A joke needs both marks: a zero in either makes it zero. */
export async function score(
  inputs: Inputs<Task.RETRIEVE>,
  candidates: Candidate[],
  turn: TurnContext,
): Promise<Candidate[]> {
  const subtopics = block('要讲的事', inputs.search.keywords.map(quote));
  const feedback = block(
    '上一批素材的问题',
    inputs.search.feedback.map(({ note }) => note),
  );
  const marks = z.array(mark).length(candidates.length);
  const { funny, relevant } = await turn.ask({
    name: 'scores',
    ...prompt(
      [stageBlock(inputs), subtopics, candidatesBlock(candidates), feedback, task],
      z.object({ funny: marks, relevant: marks }),
    ),
    temperature: 0.1,
    maxTokens: 200 + candidates.length * 12,
  });
  return candidates.map((candidate, index) => ({
    ...candidate,
    score: Math.sqrt((funny[index] ?? 0) * (relevant[index] ?? 0)) / 10,
  }));
}
