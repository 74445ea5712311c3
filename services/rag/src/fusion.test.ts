import { expect, test } from 'vitest';
import { fuse, type LexicalMatch } from './fusion.ts';

const near = (similarities: Record<string, number>) =>
  Object.entries(similarities).map(([text, similarity]) => ({ jokeId: text, text, similarity }));
const matching = (scores: Record<string, number>): LexicalMatch[] =>
  Object.entries(scores).map(([text, score]) => ({ jokeId: text, text, score }));
const order = (...args: Parameters<typeof fuse>) => fuse(...args).map(({ text }) => text);

test("with one side empty the order is the other's", () => {
  expect(order('租房', near({ 甲: 0.9, 乙: 0.5, 丙: -0.1 }), [])).toEqual(['甲', '乙', '丙']);
  expect(order('租房', [], matching({ 租房甲: 3, 租房乙: 2 }))).toEqual(['租房甲', '租房乙']);
  expect(order('！', [], [])).toEqual([]);
});

test("meaning decides between like matches, whatever the range of the model's cosines", () => {
  for (const furthest of [0, 0.89]) {
    const dense = near({ 租房乙: 0.9, 无关: furthest });
    expect(order('租房', dense, matching({ 租房甲: 3, 租房乙: 2.8 }))).toEqual(['租房乙', '租房甲', '无关']);
  }
});

test('the whole word beats a stray character, in the text or in the topic', () => {
  const lexical = [
    ...matching({ 书房: 3, 我去租房: 2.5 }),
    { jokeId: 'c', text: '押金', topic: '租房', score: 2 },
  ];
  expect(order('租房', [], lexical)).toEqual(['我去租房', '押金', '书房']);
});

test('a near joke with none of the words beats a weak match', () => {
  const lexical = matching({ 我去租房: 8, 书房: 2 });
  expect(order('租房', near({ 中介: 0.8, 无关: 0.1 }), lexical)).toEqual([
    '我去租房',
    '中介',
    '书房',
    '无关',
  ]);
});
