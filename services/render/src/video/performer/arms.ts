import { mix } from '../motion.ts';
import { at, ink, inkWidth, line, outline, oval, shape, tube } from '../pen.ts';
import type { Pen } from '../pen.ts';
import type { Pose } from '../pose.ts';
import type { Look } from './looks.ts';

type Point = { x: number; y: number };

const sleeveWidth = 46;

/** Angles are clockwise from straight down. */
function reachFrom({ x, y }: Point, angle: number, length: number): Point {
  return { x: x - Math.sin(angle) * length, y: y + Math.cos(angle) * length };
}

function drawSleeve(pen: Pen, look: Look, [first, ...rest]: [Point, ...Point[]]): void {
  pen.beginPath();
  pen.moveTo(first.x, first.y);
  for (const { x, y } of rest) pen.lineTo(x, y);
  outline(pen, ink, sleeveWidth * look.build + 2 * inkWidth);
  outline(pen, look.jacket, sleeveWidth * look.build);
}

function drawCuff(pen: Pen, look: Look): void {
  at(pen, { scale: look.build }, () => shape(pen, 'M-26 4 L26 4 L24 26 L-24 26Z', look.jacketLight));
}

/** Hangs at the side, and swings out to an open palm as the gesture rises. */
export function drawFreeArm(pen: Pen, look: Look, { gesture }: Pose): void {
  const shoulder = { x: -72 * look.build, y: 42 };
  const elbow = reachFrom(shoulder, mix(0.36, 0.44, gesture), 108);
  const angle = mix(0.04, 2.3, gesture);
  const wrist = reachFrom(elbow, angle, mix(66, 58, gesture));
  drawSleeve(pen, look, [shoulder, elbow, wrist]);
  at(pen, { ...wrist, angle }, () => {
    at(pen, { y: 26, angle: -0.42 * gesture }, () => drawOpenHand(pen, look, gesture));
    drawCuff(pen, look);
  });
}

function drawOpenHand(pen: Pen, look: Look, spread: number): void {
  pen.beginPath();
  for (const [index, length] of [20, 27, 29, 25].entries()) {
    const knuckle = { x: -14 + index * 9.4, y: 24 };
    const tip = reachFrom(knuckle, (1.5 - index) * mix(0.02, 0.24, spread), length * mix(0.85, 1.1, spread));
    pen.moveTo(knuckle.x * 0.6, 4);
    pen.lineTo(knuckle.x, knuckle.y);
    pen.lineTo(tip.x, tip.y);
  }
  // The wrist rolls as the hand rises, which carries the thumb from the hip's side to the top.
  const thumbBase = { x: mix(12, -14, spread), y: 10 };
  const thumb = reachFrom(thumbBase, mix(-0.6, 1.25, spread), mix(24, 29, spread));
  pen.moveTo(thumbBase.x, thumbBase.y);
  pen.lineTo(thumb.x, thumb.y);
  outline(pen, ink, 11 + 2 * inkWidth);
  outline(pen, look.skin, 11);
  line(pen, 'M-9.5 33 L-10 43 M0 35 L0 46 M9.5 33 L10 44', look.skinShade, 2.5);
}

function micElbow(look: Look): Point {
  return { x: 116 * look.build, y: 158 };
}

export function drawMicUpperArm(pen: Pen, look: Look): void {
  drawSleeve(pen, look, [{ x: 72 * look.build, y: 42 }, micElbow(look)]);
}

/** Holds the microphone below the mouth, and lowers it while the room reacts. */
export function drawMicForearm(pen: Pen, look: Look, { smirk, nod }: Pose): void {
  const elbow = micElbow(look);
  const angle = mix(2.5, 2.2, smirk) - 0.03 * nod;
  const wrist = reachFrom(elbow, angle, 54);
  drawSleeve(pen, look, [elbow, wrist]);
  at(pen, { ...wrist, angle }, () => drawCuff(pen, look));
  at(pen, { ...reachFrom(wrist, angle, 44), angle: mix(-0.2, 0.02, smirk) }, () => {
    drawMicrophone(pen);
    shape(pen, 'M-4 -21 C12 -27 27 -16 27 2 C27 18 14 27 -2 23Z', look.skin);
    for (const y of [16, 4, -8]) at(pen, { y }, () => tube(pen, 'M-14 0 L2 0', look.skin, 8));
    line(pen, 'M8 -12 L8 18', look.skin, 12);
    tube(pen, 'M12 -16 L-4 -23', look.skin, 9);
    line(pen, 'M14 -12 L15 -4', look.skin, 14);
  });
}

function drawMicrophone(pen: Pen): void {
  shape(pen, 'M-13 -50 L13 -50 L8 48 L-8 48Z', '#3b3547');
  oval(pen, 0, -66, 22, 23, '#aab2c8');
  outline(pen);
  oval(pen, -4, -71, 14, 14, '#e2e7f2');
  line(pen, 'M-16 -76 L8 -52 M-6 -84 L17 -61 M16 -76 L-8 -52 M6 -84 L-17 -61', '#7f87a3', 1.8);
  shape(pen, 'M-16 -50 L16 -50 L14 -39 L-14 -39Z', '#ee4266');
}
