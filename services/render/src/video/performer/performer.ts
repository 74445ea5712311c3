import { stillLayer } from '../layer.ts';
import type { Layer } from '../layer.ts';
import type { Placement } from '../layout.ts';
import { at, placed } from '../pen.ts';
import type { Pen } from '../pen.ts';
import type { Choreography, Pose } from '../pose.ts';
import { drawFreeArm, drawMicForearm, drawMicUpperArm } from './arms.ts';
import { drawLegs, drawTorso } from './body.ts';
import { drawHairBehind, drawHead } from './head.ts';
import type { Look } from './looks.ts';

const hipY = 240;
/** Every pose stays inside these, measured from the base of the neck. The legs below them never move. */
const reach = [
  { x: -156, y: -290, width: 312, height: 300 },
  { x: -284, y: 10, width: 450, height: 310 },
];

export function performerLayer(place: Placement, look: Look, poseAt: Choreography): Layer {
  return {
    areas: reach.map((area) => placed(area, place)),
    stateAt: (timeMs) => timeMs,
    draw: (pen, timeMs) => at(pen, place, () => drawUpperBody(pen, look, poseAt(timeMs))),
  };
}

export function legsLayer(place: Placement, look: Look): Layer {
  const area = placed({ x: -124, y: 190, width: 248, height: 340 }, place);
  return stillLayer(area, (pen) => at(pen, place, () => drawLegs(pen, look)));
}

function drawUpperBody(pen: Pen, look: Look, pose: Pose): void {
  pen.translate(3 * pose.lean, hipY);
  pen.rotate(0.024 * pose.lean);
  pen.translate(0, -hipY - 2.5 * pose.breath);
  const withHead = (draw: () => void): void => {
    at(pen, { y: -24 + 5 * pose.nod, angle: 0.09 * pose.headTilt }, () => at(pen, { y: -88 }, draw));
  };
  withHead(() => drawHairBehind(pen, look));
  drawFreeArm(pen, look, pose);
  drawMicUpperArm(pen, look);
  drawTorso(pen, look);
  withHead(() => drawHead(pen, look, pose));
  drawMicForearm(pen, look, pose);
}
