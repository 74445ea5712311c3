import { expect, test } from 'vitest';
import { CueKind, Script } from '@openmic/protocol';
import { type Marks, toCoaching } from './to-coaching.ts';

const twentyLines = Array.from({ length: 20 }, () => '押金比我先搬走，连个招呼都没打。');
const script = Script.fromPartial({
  sections: ['bit1', 'bit2'].map((id) => ({ id, lines: twentyLines })),
});

/** A big laugh on line 1, then medium ones. */
const laughsOn = (count: number): Marks['laughs'] =>
  Array.from({ length: count }, (_, index) => ({ line: index + 1, size: index === 0 ? 'big' : 'medium' }));

function waits(laughs: Marks['laughs'], sectionIds = ['bit1', 'bit2']) {
  const cues = toCoaching({ laughs, emphasis: [] }, script, sectionIds).sections.flatMap(({ cues }) => cues);
  const of = (kind: CueKind) => [
    ...new Set(cues.filter((cue) => cue.kind === kind).map((cue) => cue.durationMs)),
  ];
  return { laughs: of(CueKind.LAUGHTER), pauses: of(CueKind.PAUSE) };
}

test.each([
  [15, { laughs: [2600, 1700], pauses: [800, 550] }],
  [24, { laughs: [2600, 1500], pauses: [800, 500] }],
  [40, { laughs: [2600, 1300], pauses: [800, 450] }],
])('the waits of %i laughs in 40 lines', (count, expected) => {
  expect(waits(laughsOn(count))).toEqual(expected);
});

test('a line that is marked twice is waited for once', () => {
  expect(waits([...laughsOn(15), ...laughsOn(15)])).toEqual(waits(laughsOn(15)));
});

test('a section that is marked again has only its own time to spend', () => {
  expect(waits(laughsOn(20), ['bit1'])).toEqual(waits(laughsOn(40)));
});
