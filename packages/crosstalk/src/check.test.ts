import { expect, test } from 'vitest';
import { findProblem } from './check.ts';
import { findNames } from './names.ts';

const names = findNames({ place: '', title: '', cast: ['赵大海'], turns: [] });
const text = '我最近学做饭，晚上10:30开的火。邻居问：需要帮忙吗？我说不用，他说那我把消防队叫回去了。';
const good = { title: '学做饭', topic: '做饭', text };

test('passes stand-up that reports what others said', () => {
  expect(findProblem(good, names)).toBeUndefined();
  expect(findProblem({ ...good, text: `${text}11:00我懂了。记住：先买锅。` }, names)).toBeUndefined();
});

test.each([
  [{ text: `赵老师说，${text}` }, '人名“赵老师”'],
  [{ title: '大海做饭' }, '人名“大海”'],
  [{ text: `${text}某某笑了。` }, '人名“某某”'],
  [{ text: `${text}郭德纲笑了。` }, '人名“郭德纲”'],
  [{ text: `${text}乙：嗐！` }, '说话人标记'],
  [{ text: `${text}\n邻居：再见。` }, '说话人标记'],
  [{ text: `${text}邻居：再见。` }, '说话人标记'],
  [{ text: `${text}他说：“走了！”队长：收队。` }, '说话人标记'],
  [{ text: `${text}（鞠躬）` }, '舞台提示'],
  [{ text: `${text}捧哏的都乐了。` }, '捧哏'],
  [{ text: text.replaceAll('我', '他') }, '第一人称'],
  [{ text: '我不会。' }, '太短'],
  [{ text: text.repeat(12) }, '太长'],
  [{ topic: '' }, '不能为空'],
])('objects to %j', (change, problem) => {
  expect(findProblem({ ...good, ...change }, names)).toContain(problem);
});
