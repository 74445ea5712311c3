import type { Cue } from '@openmic/markup';
import { expect, test } from 'vitest';
import { toSrt } from './srt.ts';

function speech(text: string, startMs: number, endMs: number): Cue {
  return { kind: 'speech', text, spoken: text, speed: 1, emphasis: [], line: 1, section: '', startMs, endMs };
}

test('numbers and times each phrase', () => {
  const cues = [speech('大家好。', 40, 1000), speech('我改了18版PPT', 3_599_005, 3_600_000)];
  expect(toSrt({ durationMs: 3_600_000, cues })).toBe(
    '1\n00:00:00,040 --> 00:00:01,600\n大家好。\n\n2\n00:59:59,005 --> 01:00:00,000\n我改了18版PPT\n\n',
  );
});

test.each([
  ['甲 --> 乙', '甲 --＞ 乙'],
  ['<i>斜</i>', '＜i＞斜＜/i＞'],
  [String.raw`{\an8}上\N下`, '｛＼an8｝上＼N下'],
  ['A&amp;B&C', 'A＆amp;B&C'],
  ['上\r\n\r\n2\u2028下\0', '上    2 下'],
])('keeps %j as plain text in one block', (text, shown) => {
  const srt = toSrt({ durationMs: 1000, cues: [speech(text, 0, 1000)] });
  expect(srt).toBe(`1\n00:00:00,000 --> 00:00:01,000\n${shown}\n\n`);
});

test('writes no block for a cue with nothing to show', () => {
  expect(toSrt({ durationMs: 1000, cues: [speech(' \n', 0, 1000)] })).toBe('');
});
