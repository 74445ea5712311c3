import type { Handler } from '@openmic/actor';
import { briefBlock, prompt, text } from '@openmic/prompting';
import { Gender, type Task } from '@openmic/protocol';
import { z } from 'zod';

const task =
  '你是观众分析师。为这场脱口秀定一张人设卡：台上是一个被这件事折腾过的普通人，要具体。每项一句短话。';

const reply = z.object({
  gender: z.enum(['女', '男']),
  speaker: text('演员的年龄、职业和脾气'),
  listeners: text('台下坐的是谁'),
  preferences: z.array(text('他们最有共鸣的事')).min(2).max(3),
  register: text('演员说话的口气'),
  taboos: z.array(text('会伤到这群观众、不能拿来开玩笑的事')).min(2).max(3),
});

export const profile: Handler<Task.PROFILE> = async ({ brief }, turn) => {
  const card = await turn.ask({
    name: 'persona',
    ...prompt([briefBlock(brief), task], reply),
    temperature: 0.7,
    maxTokens: 600,
  });
  return { ...card, gender: card.gender === '女' ? Gender.FEMALE : Gender.MALE };
};
