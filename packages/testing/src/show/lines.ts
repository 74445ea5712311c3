import type { Random } from './random.ts';

/** What the scripted show plants and calls back. */
export const plantedWords = '备用钥匙';

/** Short enough that two lines which happen to be alike are not a finding. */
export const charactersPerLine = 13;

const choices = (words: string): string[] => words.split(' ');
const times = choices('昨天 今早 半夜 上周 去年 周末 中午 刚才 前天 傍晚 年初 月底');
const people = choices('房东 同事 邻居 表哥 保安 师傅 室友 二姨 老板 中介 教练 班长');
const verbs = choices('借走 修好 搬来 藏起 买了 卖掉 弄丢 订错 擦亮 拆开 捡到 退回');
const things = choices('雨伞 冰箱 沙发 电灯 跳绳 拖鞋 外卖 枕头 花盆 水壶 地毯 饭盒');
const witnesses = choices('小猫 电梯 账单 闹钟 门铃 金鱼 蚊子 空调 鹦鹉 钱包 镜子 饺子');
const twists = choices('看傻了 先跑了 在排队 辞职了 不同意 想鼓掌 装睡着 要请假 急哭了 来收费 报了警 没吭声');

/** Nonsense that reads like a line of a set, varied enough for a long one not to echo. `words` are said in it. */
export function spokenLine(random: Random, words?: string): string {
  const pick = (options: string[]): string => options[random(options.length)] ?? '';
  return `${pick(times)}${pick(people)}${words ?? pick(verbs) + pick(things)}，${pick(witnesses)}${pick(twists)}。`;
}
