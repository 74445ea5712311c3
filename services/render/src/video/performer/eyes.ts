import { mix } from '../motion.ts';
import { at, bothSides, ink, line, outline, oval } from '../pen.ts';
import type { Pen } from '../pen.ts';
import type { Pose } from '../pose.ts';
import type { Look } from './looks.ts';

const halfWidth = 18;

export function drawEyes(pen: Pen, look: Look, pose: Pose): void {
  // How far each lid's control points are from the line between the eye's corners.
  const lower = mix(mix(17, 11, pose.smirk), 8, pose.blink);
  const upper = mix(mix(-27 - 4 * pose.browRaise, -12, pose.smirk), lower, pose.blink);
  const traceUpperLid = (): void => {
    pen.beginPath();
    pen.moveTo(-halfWidth, 1);
    pen.bezierCurveTo(-halfWidth + 1, upper, halfWidth - 1, upper, halfWidth, 0);
  };
  bothSides(pen, (side) => {
    pen.translate(39, 13);
    at(pen, {}, () => {
      traceUpperLid();
      pen.bezierCurveTo(halfWidth - 3, lower, -halfWidth + 3, lower, -halfWidth, 1);
      pen.fillStyle = '#fffdf8';
      pen.fill();
      pen.clip();
      pen.translate(4 * side * pose.gaze - 1.5, -4);
      oval(pen, 0, 0, 12, 14, '#5c3328');
      oval(pen, 0, -1, 8, 9.5, ink);
      oval(pen, -4 * side, mix(-5, -1, pose.smirk), 3.8, 3.8, '#ffffff');
    });
    traceUpperLid();
    outline(pen, ink, look.lashes ? 5.5 : 4.5);
    if (look.lashes) line(pen, 'M17 -1 Q23 -2 27 -8', ink, 4.5);
  });
}

/** A smirk lifts one brow and lowers the other. */
export function drawBrows(pen: Pen, look: Look, { browRaise, smirk, nod }: Pose): void {
  bothSides(pen, (side) => {
    const lift = 12 * browRaise + 2 * nod + smirk * (side === 1 ? 10 : -3);
    const angle = 0.14 * browRaise + smirk * (side === 1 ? -0.1 : -0.08);
    const y = (look.accessory === 'glasses' ? -30 : -24) - lift;
    at(pen, { x: 39, y, angle }, () => line(pen, 'M-16 1 Q0 -7 18 2', look.hair.colour, look.browWidth));
  });
}
