import { expect, test } from 'vitest';
import { choreograph } from './pose.ts';
import type { Pose } from './pose.ts';
import { sceneOf } from './test-support.ts';

const { timeline, speechLevels } = await sceneOf(
  '[setup]房东说这房子拎包入住。[pause 2s]\n[punchline]只放得下那个包。[laughter 3s][applause 3s]',
);

function during(cueIndex: number, part: keyof Pose, levels = speechLevels): number[] {
  const poseAt = choreograph(timeline, levels);
  const { startMs, endMs } = timeline.cues[cueIndex]!;
  const frames = Math.floor((endMs - startMs) / 40) - 1;
  return Array.from({ length: frames }, (_, frame) => poseAt(startMs + 10 + frame * 40)[part]);
}

test('opens the mouth with the voice, however quiet the recording', () => {
  for (const levels of [speechLevels, speechLevels.map((level) => level / 4)]) {
    expect(Math.max(...during(0, 'mouthOpen', levels))).toBeGreaterThan(0.9);
    expect(Math.min(...during(0, 'mouthOpen', levels))).toBeLessThan(0.2);
  }
});

test('keeps the mouth shut in a pause, in a laugh, and where there are no levels', () => {
  const openings = [
    during(1, 'mouthOpen'),
    during(3, 'mouthOpen'),
    during(0, 'mouthOpen', new Float32Array()),
  ];
  expect(new Set(openings.flat())).toEqual(new Set([0]));
});

test('raises the eyebrows on the setup and smirks through the laugh', () => {
  expect(during(0, 'browRaise').at(-1)).toBe(1);
  expect(Math.max(...during(2, 'browRaise'), ...during(2, 'smirk'))).toBe(0);
  expect(Math.min(...during(3, 'smirk').slice(8), ...during(3, 'laughter').slice(8))).toBe(1);
  expect(during(4, 'applause').at(-1)).toBe(1);
});

test('blinks every few seconds, briefly', () => {
  const poseAt = choreograph(timeline, speechLevels);
  const minute = Array.from({ length: 1500 }, (_, frame) =>
    poseAt(frame * 40).blink > 0.95 ? 'x' : '.',
  ).join('');
  expect(minute).not.toMatch(/\.{150}|x{4}/u);
});
