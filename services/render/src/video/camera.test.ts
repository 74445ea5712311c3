import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { createCamera } from './camera.ts';
import { layouts } from './layout.ts';
import { looks } from './performer/looks.ts';
import { performerLayer } from './performer/performer.ts';
import { choreograph } from './pose.ts';
import { audienceLayer } from './stage/audience.ts';
import { sceneOf } from './test-support.ts';
import { loadTypeface } from './typeface.ts';
import { YuvFrame } from './yuv-frame.ts';

const script =
  '[setup]房东说[emphasis]拎包入住[/emphasis]。[pause 1s]\n[punchline]只放得下包。[laughter 2s][applause 2s]\n谢谢。';
const stagings = [
  { aspect: '16:9', performer: 'male' },
  { aspect: '9:16', performer: 'female' },
] as const;

test.each(stagings)('repainting only what moved gives the same frames in $aspect', async (choices) => {
  const scene = await sceneOf(script, choices);
  const frameAt = await createCamera(scene);
  for (let timeMs = 0; timeMs < scene.timeline.durationMs; timeMs += 200) {
    const running = frameAt(timeMs);
    if (timeMs % 1400 !== 0) continue;
    const fresh = (await createCamera(scene))(timeMs);
    const differing = running.filter((value, index) => Math.abs(value - fresh[index]!) > 24);
    expect(differing.length, `at ${timeMs} ms`).toBeLessThan(20);
  }
});

test.each(stagings)('nothing that moves leaves its layer in $aspect', async ({ aspect, performer }) => {
  const { timeline, speechLevels, fontPath } = await sceneOf(script.repeat(3));
  const layout = layouts[aspect];
  const poseAt = choreograph(timeline, speechLevels);
  const layers = [
    performerLayer(layout.performer, looks[performer], poseAt),
    audienceLayer(layout, await loadTypeface(fontPath), poseAt),
  ];
  for (const layer of layers) {
    const pen = createCanvas(layout.width, layout.height).getContext('2d');
    for (let timeMs = 0; timeMs < timeline.durationMs; timeMs += 120) {
      pen.save();
      layer.draw(pen, timeMs);
      pen.restore();
    }
    for (const { x, y, width, height } of layer.areas) pen.clearRect(x - 1, y - 1, width + 2, height + 2);
    expect(pen.getImageData(0, 0, layout.width, layout.height).data.some((value) => value > 0)).toBe(false);
  }
});

test('shows the title for the first seconds only, however long or odd it is', async () => {
  const scene = await sceneOf(script, { title: `😀\n<b>${'很长的题目'.repeat(100)}` });
  const titled = await createCamera(scene);
  const untitled = await createCamera({ ...scene, title: '😀' });
  expect(Buffer.compare(titled(0), untitled(0))).not.toBe(0);
  expect(Buffer.compare(titled(5000), untitled(5000))).toBe(0);
});

test.each(['/no/such/font.ttf', import.meta.filename])('refuses %s as a font', async (fontPath) => {
  await expect(createCamera(await sceneOf(script, { fontPath }))).rejects.toMatchObject({ code: 'bad-font' });
});

test.each([
  ['black', [0, 0, 0], [16, 128, 128]],
  ['white', [255, 255, 255], [235, 128, 128]],
  ['red', [255, 0, 0], [63, 102, 240]],
  ['green', [0, 255, 0], [173, 42, 26]],
  ['blue', [0, 0, 255], [32, 240, 118]],
])('converts %s to its BT.709 values', (_name, rgb, [y, u, v]) => {
  const frame = new YuvFrame(2, 2);
  frame.paste(new Uint8ClampedArray([0, 1, 2, 3].flatMap(() => [...rgb, 255])), {
    x: 0,
    y: 0,
    width: 2,
    height: 2,
  });
  expect([...frame.bytes]).toEqual([y, y, y, y, u, v]);
});
