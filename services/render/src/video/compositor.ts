import { createCanvas } from '@napi-rs/canvas';
import type { Layer } from './layer.ts';
import type { Area } from './layout.ts';
import { YuvFrame } from './yuv-frame.ts';

/** Gives the yuv420p frame at any time, in one buffer that the next call overwrites. */
export type FrameSource = (timeMs: number) => Uint8Array;

/** Stacks layers from back to front. The first must be opaque and fill the frame. */
export function composite(layers: readonly Layer[], width: number, height: number): FrameSource {
  const pen = createCanvas(width, height).getContext('2d');
  const frame = new YuvFrame(width, height);
  const shown = new Map<Layer, unknown>();

  return (timeMs) => {
    const changed = layers.filter((layer) => !shown.has(layer) || shown.get(layer) !== layer.stateAt(timeMs));
    for (const layer of changed) shown.set(layer, layer.stateAt(timeMs));
    const stale = changed
      .flatMap((layer) => layer.areas.map((area) => toEvenPixels(area, width, height)))
      .filter((area) => area.width > 0 && area.height > 0);

    pen.save();
    pen.beginPath();
    for (const area of stale) pen.rect(area.x, area.y, area.width, area.height);
    pen.clip();
    for (const layer of layers) {
      if (!layer.areas.some((own) => stale.some((area) => overlap(own, area)))) continue;
      pen.save();
      layer.draw(pen, timeMs);
      pen.restore();
    }
    pen.restore();
    for (const area of stale)
      frame.paste(pen.getImageData(area.x, area.y, area.width, area.height).data, area);
    return frame.bytes;
  };
}

/** Four pixels share their colour in yuv420p, so they are repainted together. */
function toEvenPixels(area: Area, frameWidth: number, frameHeight: number): Area {
  const x = Math.max(0, 2 * Math.floor(area.x / 2));
  const y = Math.max(0, 2 * Math.floor(area.y / 2));
  const right = Math.min(frameWidth, 2 * Math.ceil((area.x + area.width) / 2));
  const bottom = Math.min(frameHeight, 2 * Math.ceil((area.y + area.height) / 2));
  return { x, y, width: right - x, height: bottom - y };
}

function overlap(one: Area, other: Area): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}
