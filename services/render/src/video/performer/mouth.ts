import { mix } from '../motion.ts';
import { at, line, outline, oval } from '../pen.ts';
import type { Pen } from '../pen.ts';
import type { Pose } from '../pose.ts';
import type { Look } from './looks.ts';

const shutBelow = 0.06;

/** The origin is the middle of the upper lip. */
export function drawMouth(pen: Pen, look: Look, pose: Pose): void {
  if (pose.mouthOpen < shutBelow) drawShut(pen, look, pose);
  else drawOpen(pen, look, pose);
}

function drawShut(pen: Pen, look: Look, { smirk }: Pose): void {
  const corner = { x: mix(20, 31, smirk), y: mix(2, -8, smirk) };
  pen.beginPath();
  pen.moveTo(mix(-20, -17, smirk), mix(2, 5, smirk));
  pen.quadraticCurveTo(mix(0, 12, smirk), mix(13, 17, smirk), corner.x, corner.y);
  outline(pen, look.lips, 5);
  at(pen, corner, () => {
    pen.globalAlpha = smirk;
    line(pen, 'M-4 -5 Q3 -4 6 3', look.lips, 3.5);
  });
}

function drawOpen(pen: Pen, look: Look, { mouthOpen, mouthSpread }: Pose): void {
  const halfWidth = 21 + 7 * mouthSpread * Math.sqrt(mouthOpen);
  const top = mix(6, -3, mouthOpen) + 2 * mouthSpread;
  const bottom = mix(14, 40, mouthOpen) - 2 * mouthSpread;
  const traceLips = (): void => {
    pen.beginPath();
    pen.moveTo(-halfWidth, 0);
    pen.quadraticCurveTo(0, top, halfWidth, 0);
    pen.bezierCurveTo(halfWidth, bottom, -halfWidth, bottom, -halfWidth, 0);
    pen.closePath();
  };
  at(pen, {}, () => {
    traceLips();
    pen.fillStyle = '#57172b';
    pen.fill();
    pen.clip();
    oval(pen, 2, 0.75 * bottom + 2, 15, 4 + 8 * mouthOpen, '#f2707f');
    oval(pen, 0, top / 2, halfWidth, 7.5, '#fffdf8');
  });
  traceLips();
  outline(pen, look.lips, 4);
}
