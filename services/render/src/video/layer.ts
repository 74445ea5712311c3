import type { Area } from './layout.ts';
import { prerender, stamp } from './pen.ts';
import type { Pen } from './pen.ts';

/** One part of the picture. It is repainted only where it, or something that overlaps it, has changed. */
export interface Layer {
  /** The layer never paints outside these areas. */
  areas: Area[];
  /** Equal at two times only if the layer looks the same at both. */
  stateAt(timeMs: number): unknown;
  draw(pen: Pen, timeMs: number): void;
}

/** A layer that is drawn once and never changes. */
export function stillLayer(area: Area, draw: (pen: Pen) => void): Layer {
  const sprite = prerender(area, draw);
  return { areas: [sprite.area], stateAt: () => 0, draw: (pen) => stamp(pen, sprite) };
}
