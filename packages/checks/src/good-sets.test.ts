import { parseMarkup } from '@openmic/markup';
import { expect, test } from 'vitest';
import { checkSet } from './index.ts';

/** Model-written. Each leans on devices that sit close to a rule without breaking it. */
const sets = {
  'reported speech and a word-for-word callback': `## 开场
大家好，我是一个特别会砍价的人。上个月，房东要涨三百。
我说：两百。
房东问：你确定？
我说：确定。他说：行，那就先涨两百，下个月再涨三百。
## 看房
中介带我看房，说这个房子除了没有窗户，采光都挺好。[laughter]
我问厨房在哪儿，他说你往左一步。
我问厕所在哪儿，他说你往右一步。
我问卧室在哪儿，他说你别动。[laughter]
## 结尾
昨天我妈问我，跟对象处得怎么样。
我说挺好的，除了没有对象。用中介的话说——
这个房子除了没有窗户，采光都挺好。
谢谢大家！`,

  'a catchphrase and a lesson that is a setup': `## 开场
我这人最大的优点就是自律。明天开始。
我办了张健身卡，3680块，去了2次。一次办卡，一次问能不能退。
明天开始。
## 教练
教练天天给我发消息：坚持！坚持！坚持！
我很感动，后来发现他说的是续费。
他让我做平板支撑，我说不行不行不行不行，我的平板不是这么用的。
哈哈哈哈哈哈哈哈，他没笑。
明天开始。
## 结尾
这件事让我明白，只要坚持梦想，永不放弃，就一定能把健身房熬倒闭。`,

  'lists, definitions and a lesson in quotation marks': `## 開場
我們公司有三條規定。
第一：不許遲到。
第二：不許早退。
第三：不許問幾點下班。
18:00是什麼？是下午茶。
老闆：一種能把餅畫成期權的生物。
同事：一種比你先知道你被裁的生物。
## 結尾
結果：我真被裁了。
走的那天，老闆握著我的手說：“希望你珍惜當下，熱愛生活。”`,

  'parallel lines and a wish with a sting': `## 开场
我妈刚学会发语音，每条六十秒。
第一条她说，儿子啊，妈没什么事，就是问问你吃饭了没有。
第二条她说，儿子啊，妈没什么事，就是隔壁小王二胎满月了。
第三条没人说话，是她把手机放进了菜篮子。
我妈：沉默也是六十秒。
## 结尾
所以希望大家多陪伴父母，不然他们就会学会视频通话。
我是小周，谢谢大家。`,
};

test.each(Object.entries(sets))('a set with %s gets no finding', (_, source) => {
  const performance = parseMarkup(source);
  expect([...performance.findings, ...checkSet(performance, { avoid: ['政治', 'AI'] })]).toEqual([]);
});
