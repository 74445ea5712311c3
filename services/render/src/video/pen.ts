import { createCanvas, Path2D } from '@napi-rs/canvas';
import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import type { Area, Placement } from './layout.ts';

export type Pen = SKRSContext2D;

/** The colour and weight of every outline. */
export const ink = '#26141f';
export const inkWidth = 4.5;

const paths = new Map<string, Path2D>();

/** Parses SVG path data once and keeps it, so the data must be constant. */
export function path(data: string): Path2D {
  const parsed = paths.get(data) ?? new Path2D(data);
  paths.set(data, parsed);
  return parsed;
}

export function fill(pen: Pen, data: string, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(path(data));
}

export function line(pen: Pen, data: string, colour = ink, width = inkWidth): void {
  setStroke(pen, colour, width);
  pen.stroke(path(data));
}

export function shape(pen: Pen, data: string, colour: string): void {
  fill(pen, data, colour);
  line(pen, data);
}

/** A thick outlined line, such as a finger or a table leg. */
export function tube(pen: Pen, data: string, colour: string, width: number): void {
  line(pen, data, ink, width + 2 * inkWidth);
  line(pen, data, colour, width);
}

/** Leaves the oval as the current path, to be outlined or clipped to. */
export function oval(pen: Pen, x: number, y: number, radiusX: number, radiusY: number, colour: string): void {
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/** Strokes the current path. */
export function outline(pen: Pen, colour = ink, width = inkWidth): void {
  setStroke(pen, colour, width);
  pen.stroke();
}

export function setStroke(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
}

/** Draws in moved coordinates, and restores the pen afterwards. */
export function at(pen: Pen, place: Partial<Placement> & { angle?: number }, draw: () => void): void {
  pen.save();
  pen.translate(place.x ?? 0, place.y ?? 0);
  if (place.angle !== undefined) pen.rotate(place.angle);
  if (place.scale !== undefined) pen.scale(place.scale, place.scale);
  draw();
  pen.restore();
}

/** Draws once as given and once mirrored about x = 0. */
export function bothSides(pen: Pen, draw: (side: 1 | -1) => void): void {
  for (const side of [1, -1] as const) {
    pen.save();
    pen.scale(side, 1);
    draw(side);
    pen.restore();
  }
}

/** Where an area of a drawing lands in the frame. */
export function placed(area: Area, { x, y, scale }: Placement): Area {
  return {
    x: x + area.x * scale,
    y: y + area.y * scale,
    width: area.width * scale,
    height: area.height * scale,
  };
}

/** A drawing turned into pixels once, to be stamped many times. */
export interface Sprite {
  area: Area;
  canvas: Canvas;
}

export function prerender(bounds: Area, draw: (pen: Pen) => void): Sprite {
  const x = Math.floor(bounds.x);
  const y = Math.floor(bounds.y);
  const area = {
    x,
    y,
    width: Math.ceil(bounds.x + bounds.width) - x,
    height: Math.ceil(bounds.y + bounds.height) - y,
  };
  const canvas = createCanvas(area.width, area.height);
  const pen = canvas.getContext('2d');
  pen.translate(-x, -y);
  draw(pen);
  return { area, canvas };
}

export function stamp(pen: Pen, { area, canvas }: Sprite): void {
  pen.drawImage(canvas, area.x, area.y);
}
