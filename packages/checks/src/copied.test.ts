import { parseMarkup } from '@openmic/markup';
import { expect, test } from 'vitest';
import { checkCopied, fingerprintOf } from './index.ts';

const joke = '我问房东能不能便宜一点，他想了很久。他说可以，你每个月少住三天就行了。真的。';
const found = (source: string) =>
  checkCopied(parseMarkup(`大家好。\n${source}`), [fingerprintOf(joke, 'a')]).map(({ line }) => line);

test.each([
  ['whole', joke],
  ['by its punchline alone', '老板跟我讲，你每个月少住三天就行了。'],
  ['with other punctuation', '他说：“可以！你每个月……少住三天，就行了”'],
  ['in Traditional script, under cues', '你每個月[pause]少住[emphasis]三天[/emphasis]就行了。'],
  ['over two lines', '他说可以，你每个月少住三天\n就行了。'],
])('finds a joke that is copied %s', (_, source) => {
  expect(found(source)).toEqual([2]);
});

test.each(['我问房东能不能养猫。', '房东让我一个月少住几天，算是打折。'])('allows %s', (source) => {
  expect(found(source)).toEqual([]);
});

test.each(['哈'.repeat(30), '核心是PowerPoint。'])('%s is no copy', (words) => {
  expect(fingerprintOf(words, 'a').hashes).toEqual([]);
});

test('a fingerprint is the same each time, and shares no hash with that of another occasion', () => {
  const { hashes } = fingerprintOf(joke, 'a');
  expect(fingerprintOf(joke, 'a').hashes).toEqual(hashes);
  expect(fingerprintOf(joke, 'b').hashes.filter((hash) => hashes.includes(hash))).toEqual([]);
});

test('runs do not overlap, and their number is bounded', () => {
  const text = (length: number) => String.fromCodePoint(...Array.from({ length }, (_, at) => 0x5600 + at));
  expect([9, 39, 2000].map((length) => fingerprintOf(text(length), 'a').hashes.length)).toEqual([0, 3, 40]);
});
