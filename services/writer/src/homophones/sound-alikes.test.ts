import { expect, test } from 'vitest';
import { makeReadings } from './make-readings.ts';
import readings from './readings.json' with { type: 'json' };
import { soundAlikes } from './sound-alikes.ts';

test('the table is what pinyin-pro gives', () => {
  expect(readings).toEqual(makeReadings());
});

test('homophones come before words that differ in tone, and those before blurred ones', () => {
  expect(soundAlikes(['经理', '裁员']).map(({ alike, exact }) => [alike, exact])).toEqual([
    ['财源', true],
    ...['精力', '经历', '敬礼', '菜园', '锦鲤'].map((alike) => [alike, false]),
  ]);
});

test('a word to avoid is never offered, and a text with no Chinese has no pairs', () => {
  expect(soundAlikes(['裁员'], ['财源', '菜'])).toEqual([]);
  expect(soundAlikes(['Wi-Fi 6', ''])).toEqual([]);
});
