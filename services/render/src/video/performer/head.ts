import { at, bothSides, fill, ink, line, outline, oval, path, shape } from '../pen.ts';
import type { Pen } from '../pen.ts';
import type { Pose } from '../pose.ts';
import { drawBrows, drawEyes } from './eyes.ts';
import type { Look } from './looks.ts';
import { drawMouth } from './mouth.ts';

const face =
  'M-90 -20 C-90 -80 -52 -104 0 -104 C52 -104 90 -80 90 -20 C96 34 84 70 52 90 ' +
  'C22 107 -22 107 -52 90 C-84 70 -96 34 -90 -20Z';
const cheekShade = 'M90 -20 C96 34 84 70 52 90 C32 101 8 104 -14 102 C50 92 86 56 78 -40Z';

export function drawHairBehind(pen: Pen, { hair }: Look): void {
  for (const part of hair.behind) shape(pen, part, hair.colour);
}

/** The origin is the middle of the head. */
export function drawHead(pen: Pen, look: Look, pose: Pose): void {
  bothSides(pen, () => drawEar(pen, look));
  fill(pen, face, look.skin);
  fill(pen, cheekShade, look.skinShade);
  at(pen, {}, () => {
    pen.clip(path(face));
    pen.translate(0, 9);
    fill(pen, look.hair.front, look.skinShade);
  });
  line(pen, face);
  shape(pen, look.hair.front, look.hair.colour);
  line(pen, look.hair.strands, look.hair.shine, 5);

  // The features slide across the face, which reads as a turn of the head.
  at(pen, { x: 6 * pose.gaze, y: 2 * pose.nod - 2 * pose.browRaise }, () => {
    bothSides(pen, () => oval(pen, 58, 47 - 4 * pose.smirk, 16, 10, '#ff7d7d59'));
    drawEyes(pen, look, pose);
    if (look.accessory === 'glasses') drawGlasses(pen);
    drawBrows(pen, look, pose);
    at(pen, { x: 2 * pose.gaze }, () => line(pen, 'M-6 37 Q1 44 8 36', '#c97c5e', 4));
    at(pen, { y: 60 }, () => drawMouth(pen, look, pose));
  });
}

function drawEar(pen: Pen, look: Look): void {
  oval(pen, 94, 20, 16, 20, look.skin);
  outline(pen);
  line(pen, 'M96 12 Q104 17 98 28', look.skinShade, 4);
  if (look.accessory !== 'earrings') return;
  pen.beginPath();
  pen.arc(99, 54, 15, 0, 2 * Math.PI);
  outline(pen, '#ffc53d', 5.5);
}

function drawGlasses(pen: Pen): void {
  bothSides(pen, () => {
    pen.beginPath();
    pen.ellipse(39, 9, 30, 28, 0, 0, 2 * Math.PI);
    outline(pen, ink, 4);
    line(pen, 'M0 2 Q5 2 9 5 M69 4 L84 0', ink, 4);
  });
}
