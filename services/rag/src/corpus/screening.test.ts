import { expect, test } from 'vitest';
import { readStarterCorpus } from '../starter-corpus.ts';
import { whyWithheld } from './screening.ts';

test.for([
  ['司机摇下车窗喊：操你妈！', 'obscene: 操你妈'],
  ['这是什么他妈的天气。', 'obscene: 他妈的'],
  ['你他妈给我站住。', 'obscene: 你他妈'],
  ['我一看账单，妈的，又涨了。', 'obscene: 妈的,'],
  ['老板就是个傻Ｂ。', 'obscene: 傻b'],
  ['老板就是个傻*逼。', 'obscene: 傻逼'],
  ['他们整晚都在做\n爱。', 'obscene: 做爱'],
  ['He said: FUCK it.', 'obscene: fuck'],
  ['那个黑鬼又来了。', 'hateful: 黑鬼'],
  ['河南人都是骗子。', 'hateful: 河南人都是骗子'],
])('withholds %s', ([text = '', reason]) => {
  expect(whyWithheld(text)).toBe(reason);
});

test.for([
  '我们在操场上做早操，你妈来送饭。',
  '他妈妈的鸡蛋是从日本买的。',
  '小明不听他妈的话。',
  '其他妈妈都来了，我告诉你他妈没来。',
  '生日你妈给你买什么了？',
  '我不用操你的心。',
  '路口交警让我把出口交给他。',
  '我去银行房贷窗口问买房事宜。',
  '称一下体重，再做爱心早餐。',
  '他生性爱笑，靠理性生活。',
  '他买了一支那么贵的笔。',
  '太阳具有能量，植物蓬勃起来。',
  '别装傻逼我出手。',
  '河南人都是好样的，中国猪肉涨价了。',
  '我妈个子不高，喜欢吃母鸡鸡蛋。',
  '他跟同学说完就上床睡觉，明天去打炮兵靶。',
])('lets %s pass', (text) => {
  expect(whyWithheld(text)).toBeUndefined();
});

test('no starter joke would be withheld', async () => {
  expect((await readStarterCorpus()).filter(({ text }) => whyWithheld(text))).toEqual([]);
});
