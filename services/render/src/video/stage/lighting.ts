import type { Layout } from '../layout.ts';
import { at, fill, ink, outline, oval, prerender, stamp } from '../pen.ts';
import type { Pen } from '../pen.ts';

function glow(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  stops: [offset: number, colour: string][],
): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  pen.fillStyle = gradient;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** Dims what has been drawn, except where the spotlight and the neon fall. */
export function lightRoom(pen: Pen, { width, height, spotlight, sign, performer }: Layout): void {
  const { x, y, radius } = spotlight;
  const light = prerender({ x: 0, y: 0, width, height }, (map) => {
    map.fillStyle = '#33356e';
    map.fillRect(0, 0, width, height);
    glow(map, sign.x, sign.y, 340 * sign.scale, [
      [0, '#e8509cb0'],
      [1, '#e8509c00'],
    ]);
    glow(map, x, y, 1.8 * radius, [
      [0.4, '#d08a6c70'],
      [1, '#d08a6c00'],
    ]);
    glow(map, x, y, radius, [
      [0, '#ffffff'],
      [0.95, '#fff0d4'],
      [1, '#fff0d400'],
    ]);
  });
  at(pen, {}, () => {
    pen.globalCompositeOperation = 'multiply';
    stamp(pen, light);
    pen.globalCompositeOperation = 'screen';
    glow(pen, x, y, radius, [
      [0, '#ffc65ac0'],
      [0.95, '#ffae4050'],
      [1, '#ffae4000'],
    ]);
  });
  at(pen, { x: performer.x + 52, y: performer.y + 22, scale: performer.scale }, () => {
    pen.filter = 'blur(12px)';
    const silhouette =
      'M0 -240 C130 -240 130 -50 50 -14 C130 10 140 120 100 250 L84 520 L-84 520 L-100 40 L-50 -14 C-130 -50 -130 -240 0 -240Z';
    fill(pen, silhouette, '#4a1a2848');
  });
}

/** The haze between the lamp and the wall. */
export function drawBeam(pen: Pen, { spotlight: { x, y, radius } }: Layout): void {
  const haze = pen.createLinearGradient(0, 0, 0, y + radius / 2);
  haze.addColorStop(0, '#ffd9a024');
  haze.addColorStop(1, '#ffd9a000');
  at(pen, {}, () => {
    pen.filter = 'blur(10px)';
    pen.fillStyle = haze;
    pen.beginPath();
    pen.moveTo(x, -420);
    pen.lineTo(x + 1.36 * radius, y + radius / 2);
    pen.lineTo(x - 1.36 * radius, y + radius / 2);
    pen.fill();
  });
}

export function drawFairyLights(pen: Pen, { width, height }: Layout): void {
  const sag = height * 0.062;
  const bulbs = Math.round(width / 160);
  for (const [from, to] of [
    [0, width / 2],
    [width, width / 2],
  ] as const) {
    pen.beginPath();
    pen.moveTo(from, -4);
    pen.quadraticCurveTo((from + to) / 2, 2 * sag - 4, to, -4);
    outline(pen, '#120a14', 3);
    for (let bulb = 1; bulb < bulbs; bulb += 1) {
      const along = bulb / bulbs;
      const x = from + (to - from) * along;
      const y = 4 * sag * along * (1 - along) - 4;
      glow(pen, x, y + 17, 44, [
        [0, '#ffc46090'],
        [0.4, '#ffb04028'],
        [1, '#ffb04000'],
      ]);
      oval(pen, x, y + 17, 7, 9, '#ffeab0');
      pen.fillStyle = ink;
      pen.fillRect(x - 4, y, 8, 10);
    }
  }
}

export function drawVignette(pen: Pen, { width, height }: Layout): void {
  const shade = pen.createLinearGradient(0, height * 0.68, 0, height);
  shade.addColorStop(0, '#140a1c00');
  shade.addColorStop(1, '#140a1c70');
  pen.fillStyle = shade;
  pen.fillRect(0, 0, width, height);
}
