import { toOneLine, wrap } from '../../subtitles/index.ts';
import type { Layer } from '../layer.ts';
import type { Layout } from '../layout.ts';
import { ease } from '../motion.ts';
import { at, ink, outline, prerender, stamp } from '../pen.ts';
import type { Pen } from '../pen.ts';
import type { Typeface } from '../typeface.ts';

const shownMs = 3200;
const fadeMs = 400;
const padding = 26;
const fontSizes = [76, 64, 54, 46, 40, 34];
const lineSpacing = 1.25;

interface Lettering {
  lines: string[];
  fontSize: number;
}

/** The card is whole in the first frame, which apps take as the cover. */
export function titleLayer({ title: place }: Layout, typeface: Typeface, title: string): Layer {
  const text = typeface.drawable(toOneLine(title)).trim();
  if (text === '') return { areas: [], stateAt: () => 0, draw: () => {} };
  const lettering = fit(text, place, typeface);
  const textWidth = Math.max(...lettering.lines.map((line) => typeface.ems(line))) * lettering.fontSize;
  const width = Math.min(place.width, Math.max(0.7 * place.width, textWidth + 2 * padding));
  const height = lettering.lines.length * lettering.fontSize * lineSpacing + 1.4 * padding;
  const area = {
    x: place.x - width / 2 - 24,
    y: place.y - height / 2 - 44,
    width: width + 48,
    height: height + 76,
  };
  const sprite = prerender(area, (pen) => {
    at(pen, { x: place.x, y: place.y, angle: -0.04 }, () =>
      drawCard(pen, width, height, lettering, typeface),
    );
  });
  const opacityAt = (timeMs: number): number => 1 - ease((timeMs - shownMs) / fadeMs);
  return {
    areas: [sprite.area],
    stateAt: opacityAt,
    draw(pen, timeMs) {
      pen.globalAlpha = opacityAt(timeMs);
      if (pen.globalAlpha > 0) stamp(pen, sprite);
    },
  };
}

/** The largest lettering that fits the card. A title too long for the smallest is cut short. */
function fit(text: string, place: Layout['title'], typeface: Typeface): Lettering {
  let lettering: Lettering = { lines: [], fontSize: 0 };
  for (const fontSize of fontSizes) {
    const ems = (place.width - 2 * padding) / fontSize;
    const lines = wrap(text, { ems, measure: (glyph) => typeface.ems(glyph) });
    const room = Math.floor(place.textHeight / (fontSize * lineSpacing));
    if (lines.length <= room) return { lines, fontSize };
    lettering = { lines: [...lines.slice(0, room - 1), `${lines[room - 1]}…`], fontSize };
  }
  return lettering;
}

function drawCard(pen: Pen, width: number, height: number, lettering: Lettering, typeface: Typeface): void {
  const left = -width / 2;
  const top = -height / 2;
  drawPlate(pen, [left + 7, top + 8, width, height], ink);
  drawPlate(pen, [left, top, width, height], '#fff3dc');
  drawPlate(pen, [left + 16, top - 24, 128, 36], '#ee4266');
  pen.textAlign = 'center';
  pen.font = typeface.sized(22);
  pen.fillStyle = '#ffffff';
  pen.fillText('今晚聊聊', left + 80, top + 2);

  const { lines, fontSize } = lettering;
  pen.font = typeface.sized(fontSize);
  pen.fillStyle = ink;
  for (const [index, line] of lines.entries()) {
    const middle = (index - (lines.length - 1) / 2) * fontSize * lineSpacing;
    pen.fillText(line, 0, middle + 0.38 * fontSize + 3, width - padding);
  }
}

function drawPlate(
  pen: Pen,
  box: [x: number, y: number, width: number, height: number],
  colour: string,
): void {
  pen.beginPath();
  pen.roundRect(...box, 12);
  pen.fillStyle = colour;
  pen.fill();
  outline(pen);
}
