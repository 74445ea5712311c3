import { z } from 'zod';
import type { ChatModel } from '@openmic/model-client';
import { quote, text } from '@openmic/prompting';
import type { BlindText } from '../blind-text.ts';
import { judgePrompt, producer, setBlock } from './judge-prompt.ts';

const reply = z.object({
  reason: text('两篇各自最响和最弱的地方，以及高下在哪里，三五句话'),
  winner: z.enum(['A', 'B']),
});

const task = `两篇稿子写的是同一个话题，今晚只能上一篇。观众只听一遍，哪一篇会让他们笑得更多、更响？
好笑最要紧；其次看人设是否鲜明、前后是否接得上、结尾是否有力。先后顺序是随意排的，篇幅长不加分。先写理由，再选一篇，不能打平。`;

export function choose(
  judge: ChatModel,
  { topic, audience }: { topic: string; audience: string },
  [first, second]: [BlindText, BlindText],
): Promise<z.infer<typeof reply>> {
  const parts = [
    `话题：${quote(topic)}`,
    audience !== '' && `观众：${quote(audience)}`,
    setBlock('稿子A', first),
    setBlock('稿子B', second),
    task,
  ];
  return judge.ask({ name: 'judge_pair', ...judgePrompt(producer, parts, reply), maxTokens: 1000 });
}
