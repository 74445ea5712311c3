import { stillLayer } from '../layer.ts';
import type { Layer } from '../layer.ts';
import type { Layout } from '../layout.ts';
import { at } from '../pen.ts';
import type { Typeface } from '../typeface.ts';
import { drawBeam, drawFairyLights, drawVignette, lightRoom } from './lighting.ts';
import { drawNeonSign } from './neon-sign.ts';
import { drawMicStand, drawStool } from './props.ts';
import { drawCurtains, drawFloor, drawWall } from './room.ts';

/** Everything behind the performer. It is drawn once, so it can afford blur and blending. */
export function backdropLayer(layout: Layout, typeface: Typeface): Layer {
  return stillLayer({ x: 0, y: 0, width: layout.width, height: layout.height }, (pen) => {
    drawWall(pen, layout);
    lightRoom(pen, layout);
    drawFloor(pen, layout);
    at(pen, layout.sign, () => drawNeonSign(pen, typeface));
    drawFairyLights(pen, layout);
    drawCurtains(pen, layout);
    at(pen, layout.micStand, () => drawMicStand(pen));
    at(pen, layout.stool, () => drawStool(pen));
    drawBeam(pen, layout);
    drawVignette(pen, layout);
  });
}
