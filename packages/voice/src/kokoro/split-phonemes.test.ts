import { expect, test } from 'vitest';
import { splitPhonemes } from './split-phonemes.ts';

test('prefers punctuation, then a space, and cuts a word only when it must', () => {
  expect(splitPhonemes('aa, bb cc dd eeeeeeeeee', 8)).toEqual(['aa,', 'bb cc', 'dd', 'eeeeeeee', 'ee']);
});

test('gives no passage for no phonemes', () => {
  expect(splitPhonemes('', 8)).toEqual([]);
});
