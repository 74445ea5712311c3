import { Script } from '@openmic/protocol';
import { expect, test } from 'vitest';
import { charactersIn, missingEnds, numberLines } from './index.ts';

const script = Script.fromPartial({
  sections: [
    { id: 'hook', lines: ['大家好。', '我有个包。'] },
    { id: 'closing', lines: ['包还在！'] },
  ],
});

test('lines are numbered through the set and within their section', () => {
  expect(numberLines(script)).toEqual([
    { number: 1, sectionId: 'hook', line: 1, text: '大家好。' },
    { number: 2, sectionId: 'hook', line: 2, text: '我有个包。' },
    { number: 3, sectionId: 'closing', line: 1, text: '包还在！' },
  ]);
});

test('punctuation does not count towards a budget', () => {
  expect(charactersIn(script.sections)).toBe(10);
});

test.each([
  ['包', 'closing', []],
  ['个包', 'closing', ['closing']],
  ['还在', 'closing', ['hook']],
  ['', 'closing', ['hook', 'closing']],
  ['包', 'encore', ['encore']],
])('the callback %j that lands in %s is missing from %j', (words, landSectionId, missing) => {
  expect(missingEnds(script, { words, plantSectionId: 'hook', landSectionId })).toEqual(missing);
});
