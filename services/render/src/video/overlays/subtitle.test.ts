import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { toPhrases } from '../../subtitles/index.ts';
import { layouts } from '../layout.ts';
import type { Aspect } from '../layout.ts';
import { sceneOf } from '../test-support.ts';
import { loadTypeface } from '../typeface.ts';
import { subtitleLayer } from './subtitle.ts';

/** Each phrase drawn alone on a clear frame, with the box around its pixels. */
async function burn(script: string, aspect: Aspect) {
  const { timeline, fontPath } = await sceneOf(script);
  const typeface = await loadTypeface(fontPath);
  const layout = layouts[aspect];
  const layer = subtitleLayer(layout, typeface, timeline);
  const phrases = toPhrases(timeline, { ems: layout.subtitle.ems, measure: (glyph) => typeface.ems(glyph) });
  return phrases.map(({ text, startMs }) => {
    const pen = createCanvas(layout.width, layout.height).getContext('2d');
    layer.draw(pen, startMs);
    const pixels = new Uint32Array(pen.getImageData(0, 0, layout.width, layout.height).data.buffer);
    const box = { left: Infinity, right: -1, top: Infinity, bottom: -1 };
    for (let index = 0; index < pixels.length; index += 1) {
      if (pixels[index] === 0) continue;
      box.left = Math.min(box.left, index % layout.width);
      box.right = Math.max(box.right, index % layout.width);
      box.bottom = Math.floor(index / layout.width);
      box.top = Math.min(box.top, box.bottom);
    }
    return { text, pen, pixels, box, area: layer.areas[0]! };
  });
}

describe.each(['16:9', '9:16'] as const)('in %s', (aspect) => {
  test.each([
    '我每天早上挤地铁的时候都在认真思考为什么房东的猫住得比我宽敞而且从来不用交房租也不用去上班',
    `密码是${'W'.repeat(60)}`,
    `真的${'！？'.repeat(20)}`,
  ])('every glyph of %s is inside the frame', async (script) => {
    const { width, height } = layouts[aspect];
    const phrases = await burn(script, aspect);
    expect(phrases.map(({ text }) => text).join('')).toBe(script);
    for (const { box, area } of phrases) {
      expect(box.right).toBeGreaterThan(box.left);
      // Pixels that touched the edge of the layer would mean that a glyph was cut off.
      expect(box.left).toBeGreaterThan(Math.max(area.x, 0.11 * width));
      expect(box.right).toBeLessThan(Math.min(area.x + area.width - 1, 0.89 * width));
      expect(box.top).toBeGreaterThan(area.y);
      expect(box.bottom).toBeLessThan(
        Math.min(area.y + area.height - 1, (aspect === '9:16' ? 0.76 : 0.97) * height),
      );
    }
  });
});

test('draws both sentences with real glyphs', async () => {
  const phrases = await burn('我买了本《三天学会早起》。第四天才拆封。', '16:9');
  expect(phrases.map(({ text }) => text)).toEqual(['我买了本《三天学会早起》。', '第四天才拆封。']);
  const { x, y, fontSize } = layouts['16:9'].subtitle;
  for (const { text, pen } of phrases) {
    const count = text.length - 1;
    const cells = Array.from({ length: count }, (_, index) => {
      const { data } = pen.getImageData(x + (index - count / 2) * fontSize, y - 20, fontSize, 40);
      return data.filter((value, offset) => offset % 4 === 0 && value > 200).length;
    });
    // Boxes for missing glyphs would all hold the same amount of ink.
    expect(Math.min(...cells)).toBeGreaterThan(100);
    expect(new Set(cells).size).toBeGreaterThanOrEqual(count - 1);
  }
});

test.each(['😀', '👍🏽', '한', 'ا'])('leaves out %s, which the font lacks', async (glyph) => {
  const [withGlyph] = await burn(`笑死${glyph}我了`, '9:16');
  const [without] = await burn('笑死我了', '9:16');
  expect(withGlyph!.text).toContain(glyph);
  expect(Buffer.from(withGlyph!.pixels.buffer).equals(Buffer.from(without!.pixels.buffer))).toBe(true);
});

test('colours the emphasised words and no others', async () => {
  const [phrase] = await burn('房东说了[emphasis]拎包入住[/emphasis]', '16:9');
  const sidesOf = (colour: number): Set<string> => {
    const sides = new Set<string>();
    phrase!.pixels.forEach(
      (pixel, index) => pixel === colour && sides.add(index % 1280 < 640 ? 'left' : 'right'),
    );
    return sides;
  };
  expect(sidesOf(0xffffffff)).toEqual(new Set(['left']));
  expect(sidesOf(0xff3dd8ff)).toEqual(new Set(['right']));
});
