import type { Random } from './random.ts';

/** What the scripted show plants and calls back. */
export const plantedWords = '备用钥匙';

/** Short enough that two lines which happen to be alike are not a finding. */
export const charactersPerLine = 13;

const choices = (words: string): string[] => words.split(' ');
const times = choices('昨天 今早 半夜 上周 去年 周末 中午 刚才');
const people = choices('房东 同事 邻居 表哥 保安 师傅 室友 二姨');
const deeds = choices('借走雨伞 修好冰箱 搬来沙发 忘关电灯 买了跳绳 学会炒菜 弄丢拖鞋 订错外卖');
const twists = choices(
  '我只好装睡 猫都看傻了 电梯先跑了 账单却归我 锅还在排队 闹钟辞职了 门铃不同意 我负责鼓掌',
);

/** Nonsense that reads like a line of a set. With `deed`, that is what happens in it. */
export function spokenLine(random: Random, deed?: string): string {
  const pick = (words: string[]): string => words[random(words.length)] ?? '';
  return `${pick(times)}${pick(people)}${deed ?? pick(deeds)}，${pick(twists)}。`;
}
