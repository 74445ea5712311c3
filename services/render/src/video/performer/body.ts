import { at, bothSides, fill, ink, line, outline, oval, path, shape } from '../pen.ts';
import type { Pen } from '../pen.ts';
import type { Look } from './looks.ts';

const leg = 'M0 200 L76 200 C86 290 80 390 76 476 L22 476 C18 410 14 350 0 302';
const shirt = 'M-30 -2 C-22 30 22 30 30 -2 L60 10 L64 232 C24 242 -24 242 -64 232 L-60 10Z';
const jacketHalf = 'M30 -6 C52 2 78 8 90 30 C96 90 88 170 94 240 C78 250 58 252 42 250 C34 170 40 80 30 -6Z';

/** The origin is the base of the neck. */
export function drawLegs(pen: Pen, look: Look): void {
  pen.scale(look.build, 1);
  bothSides(pen, () => {
    shape(pen, 'M24 474 L72 474 C84 486 110 488 112 510 L18 510Z', look.shoes);
    line(pen, 'M62 491 L72 485 M74 497 L83 491', '#fff3dc', 4);
    shape(pen, 'M17 507 L113 507 C117 514 115 520 110 521 L20 521 C15 519 14 512 17 507Z', '#fff3dc');
    fill(pen, `${leg} L-1 302 L-1 200Z`, look.trousers);
    fill(
      pen,
      'M-1 230 L79 230 L81 272 C60 270 40 268 24 274 C34 340 36 410 38 476 L22 476 C18 410 14 350 -1 302Z',
      look.trousersShade,
    );
    line(pen, leg);
    shape(pen, 'M19 460 L79 460 L78 481 L20 481Z', look.trousers);
  });
}

export function drawTorso(pen: Pen, look: Look): void {
  pen.save();
  pen.scale(look.build, 1);
  shape(pen, 'M-26 -40 L26 -40 L28 4 L0 40 L-28 4Z', look.skinShade);
  fill(pen, shirt, look.shirt);
  drawPrint(pen, look);
  line(pen, shirt);
  bothSides(pen, (side) => {
    fill(pen, jacketHalf, look.jacket);
    fill(
      pen,
      'M76 90 L91 70 C92 130 89 180 94 240 C78 250 58 252 42 250 L41 234 C54 236 68 234 78 229Z',
      look.jacketShade,
    );
    line(pen, jacketHalf);
    shape(pen, 'M28 -12 C44 -6 58 2 68 12 L64 46 L50 38 L37 76 C36 46 32 16 28 -12Z', look.jacketLight);
    line(pen, 'M58 182 L72 208', ink, 4);
    if (side === -1) {
      oval(pen, 64, 92, 10, 10, '#ffd83d');
      outline(pen, ink, 3.5);
    }
  });
  pen.restore();
}

function drawPrint(pen: Pen, { shirtPrint }: Look): void {
  at(pen, {}, () => {
    pen.clip(path(shirt));
    if (shirtPrint.pattern === 'lightning') {
      fill(pen, 'M6 84 L-22 132 L-4 132 L-12 170 L20 118 L2 118 L14 84Z', shirtPrint.colour);
    } else {
      for (let y = 52; y < 230; y += 32) {
        at(pen, { y }, () => line(pen, 'M-50 0 Q0 10 50 0', shirtPrint.colour, 12));
      }
    }
    bothSides(pen, () => fill(pen, 'M22 10 C32 80 26 170 32 244 L60 244 L60 10Z', '#5a2c3a26'));
    line(pen, 'M-34 6 C-22 42 22 42 34 6', '#5a2c3a40', 3);
  });
}
