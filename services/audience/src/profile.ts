import type { Handler } from '@openmic/actor';
import { anecdotesBlock, briefBlock, prompt, styleOf, text } from '@openmic/prompting';
import { Effort, Gender, type Task } from '@openmic/protocol';
import { z } from 'zod';

const full = {
  task: `你是观众分析师，为这场脱口秀定一张人设卡，每项一句短话。
演员是台下人人都当过的那个普通人。只定性别和他跟这个话题的关系；年龄、职业、家庭、毛病和情节留给导演。
话题或真事里已经交代了演员是谁，就照那个写，不另编身份。
指定了观众，共鸣点和口气就全照这群人来：用他们的日常、他们的词，不用他们听不懂的。`,
  reply: z.object({
    gender: z.enum(['女', '男']),
    speaker: text('和这个话题的关系，十来个字'),
    listeners: text('台下坐的是谁'),
    preferences: z.array(text('在这个话题上，这群人一听就懂的场面或常说的话')).min(2).max(4),
    register: text('对这群人说话的口气和用词，普通话'),
    taboos: z.array(text('真会伤到人、不能拿来取笑的事，不含话题本身和演员的糗事')).min(2).max(3),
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
  const { gender, speaker, listeners, preferences, register, taboos } = await turn.ask({
    name: 'persona',
    ...prompt([briefBlock(brief), anecdotesBlock(brief), task], reply),
    temperature: 0.7,
    maxTokens: brief.effort === Effort.LOW ? 600 : 1200,
  });
  return {
    speaker,
    gender: gender === '女' ? Gender.FEMALE : Gender.MALE,
    listeners,
    preferences,
    register,
    taboos: [...taboos, ...(styleOf(brief)?.taboos ?? [])],
  };
};
