import { expect, test } from 'vitest';
import { repetitionPenalties } from './repetition.ts';

const penalties = (text: string) => repetitionPenalties([...text], (character) => character === '"');

test('penalises only the token that would continue a repeat, and more as it grows', () => {
  const early = penalties('真的太难了，真的太难');
  expect([...early.keys()]).toEqual(['了']);
  expect(penalties('真的太难了，真的太难了，真的太难').get('了')).toBeGreaterThan(10 * early.get('了')!);
});

test('leaves short repeats and the structure of JSON alone', () => {
  expect(penalties('我妈说我妈').size).toBe(0);
  expect(penalties('"a":"我的房东好","a":"我').size).toBe(0);
  expect(penalties('"我的房东好","我的房东好').size).toBe(0);
});
