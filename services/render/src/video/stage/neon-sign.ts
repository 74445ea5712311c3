import { at, line, outline } from '../pen.ts';
import type { Pen } from '../pen.ts';
import type { Typeface } from '../typeface.ts';

/** 开放麦, stroke by stroke as a glass-bender would make it. Each is 80 units square. */
const characters = [
  'M10 8 H70 M2 38 H78 M26 8 V38 Q26 64 8 78 M55 8 V78',
  'M17 2 L21 11 M2 19 H38 M14 19 V38 Q14 62 3 77 M14 39 H33 Q33 66 30 73 Q28 78 20 76 ' +
    'M53 2 Q50 22 42 36 M50 19 H79 M71 19 Q68 58 42 78 M49 33 Q56 62 79 78',
  'M9 10 H71 M15 23 H65 M2 36 H78 M40 0 V36 M31 42 Q24 53 10 60 M28 49 H62 Q48 73 5 79 M26 56 Q44 75 76 79',
];

/** The origin is the middle of the sign. */
export function drawNeonSign(pen: Pen, typeface: Typeface): void {
  pen.beginPath();
  pen.roundRect(-166, -96, 332, 192, 30);
  pen.fillStyle = '#1a0e24c8';
  pen.fill();
  shine(pen, '#22d3ee', '#dcfdff', (colour, width) => {
    pen.beginPath();
    pen.roundRect(-154, -84, 308, 168, 22);
    outline(pen, colour, 0.7 * width);
  });
  shine(pen, '#ff3d8f', '#fff0f7', (colour, width) => {
    for (const [index, strokes] of characters.entries()) {
      at(pen, { x: -132 + index * 92, y: -60 }, () => line(pen, strokes, colour, width));
    }
  });
  pen.font = typeface.sized(27);
  pen.textAlign = 'center';
  pen.letterSpacing = '9px';
  shine(pen, '#ffa51f', '#fff2c4', (colour) => {
    pen.fillStyle = colour;
    pen.fillText('OPEN MIC', 4, 62);
  });
}

/** A wide halo, a coloured tube, then its white-hot core. */
function shine(pen: Pen, gas: string, core: string, draw: (colour: string, width: number) => void): void {
  at(pen, {}, () => {
    pen.shadowColor = gas;
    for (const blur of [34, 12]) {
      pen.shadowBlur = blur;
      draw(gas, 8);
    }
    pen.shadowBlur = 0;
    draw(core, 3.6);
  });
}
