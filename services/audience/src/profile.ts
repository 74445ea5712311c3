import type { Handler } from '@openmic/actor';
import { briefBlock, prompt, text } from '@openmic/prompting';
import { Effort, Gender, type Task } from '@openmic/protocol';
import { z } from 'zod';

const full = {
  task: '你是观众分析师。为这场脱口秀定一张人设卡：台上是一个被这件事折腾过的普通人，要具体。每项一句短话。',
  reply: z.object({
    gender: z.enum(['女', '男']),
    speaker: text('演员的年龄、职业和脾气'),
    listeners: text('台下坐的是谁'),
    preferences: z.array(text('他们最有共鸣的事')).min(2).max(3),
    register: text('演员说话的口气'),
    taboos: z.array(text('会伤到这群观众、不能拿来开玩笑的事')).min(2).max(3),
  }),
};

/** Asked what hurts, a small model bans the topic itself, so it is asked whom not to mock. */
const short = {
  task: '你是观众分析师。一个在这个话题上吃过亏的普通人要讲脱口秀，给他写人设卡。每项不超过12个字。',
  reply: z.object({
    gender: z.enum(['女', '男']),
    speaker: text('年龄、职业、性格缺点'),
    listeners: text('观众是哪类人'),
    preferences: z.array(text('这个话题里常见的糟心事')).length(2),
    register: text('说话的口气'),
    taboos: z.array(text('不该嘲笑的弱势群体')).length(1),
  }),
};

export const profile: Handler<Task.PROFILE> = async ({ brief }, turn) => {
  const { task, reply } = brief.effort === Effort.LOW ? short : full;
  const card = await turn.ask({
    name: 'persona',
    ...prompt([briefBlock(brief), task], reply),
    temperature: 0.7,
    maxTokens: 600,
  });
  return { ...card, gender: card.gender === '女' ? Gender.FEMALE : Gender.MALE };
};
