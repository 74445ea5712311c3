import type { Layer } from '../layer.ts';
import type { Area, Layout, Placement } from '../layout.ts';
import { scatter, wave } from '../motion.ts';
import { at, bothSides, fill, placed, prerender, stamp } from '../pen.ts';
import type { Pen } from '../pen.ts';
import type { Choreography, Pose } from '../pose.ts';
import type { Typeface } from '../typeface.ts';

const bust =
  'M0 -46 C26 -46 40 -26 39 -2 C47 -4 46 16 36 18 C32 30 26 36 22 40 V50 C50 56 80 62 86 100 V160 H-86 V100 ' +
  'C-80 62 -50 56 -22 50 V40 C-26 36 -32 30 -36 18 C-46 16 -47 -4 -39 -2 C-40 -26 -26 -46 0 -46Z';
const hairstyles = [
  'M-40 -6 C-48 -34 -30 -52 -12 -52 L-8 -59 L4 -53 L18 -57 L22 -49 C40 -42 46 -26 40 -6Z',
  'M-16 -42 C-30 -76 30 -76 16 -42Z',
  'M0 -51 C40 -51 48 -14 48 14 C48 30 56 44 44 52 H-44 C-56 44 -48 30 -48 14 C-48 -14 -40 -51 0 -51Z',
  'M-41 -12 C-42 -66 42 -66 41 -12 L62 -10 C64 -2 50 0 38 -2Z',
  'M-40 6 A15 15 0 0 1 -44 -22 A16 16 0 0 1 -26 -46 A17 17 0 0 1 4 -54 A17 17 0 0 1 32 -42 A16 16 0 0 1 45 -18 A14 14 0 0 1 40 6Z',
];
const bodyBounds = { x: -90, y: -76, width: 180, height: 240 };
/** Holds a spectator at the top of a bob, with raised hands and a 哈 overhead. */
const reach = { x: -90, y: -132, width: 180, height: 300 };
const rim = '#d98a5c';

/** The front rows from behind: still while they listen, bobbing while they laugh, hands up to applaud. */
export function audienceLayer(layout: Layout, typeface: Typeface, poseAt: Choreography): Layer {
  const spectators = layout.seats.map((seat, index) => {
    const colour = seat.scale < 1 ? '#1e1128' : '#0e0816';
    const towardLight = Math.sign(layout.width / 2 - seat.x);
    const sprite = prerender(placed(bodyBounds, seat), (pen) => {
      at(pen, seat, () =>
        drawSpectator(pen, hairstyles[(index * 3) % hairstyles.length] ?? '', colour, towardLight),
      );
    });
    return { seat, colour, sprite, index };
  });
  const laugh = prerender({ x: -20, y: -20, width: 40, height: 40 }, (pen) => {
    pen.font = typeface.sized(34);
    pen.textAlign = 'center';
    pen.fillStyle = '#ffd98a';
    pen.fillText('哈', 0, 13);
  });
  const halves = [-1, 1].map((side) =>
    layout.seats.filter(({ x }) => Math.sign(x - layout.width / 2) === side),
  );

  return {
    areas: halves.map((seats) => around(seats)),
    stateAt(timeMs) {
      const { laughter, applause } = poseAt(timeMs);
      return laughter + applause > 0 ? timeMs : 'listening';
    },
    draw(pen, timeMs) {
      const pose = poseAt(timeMs);
      for (const { seat, colour, sprite, index } of spectators) {
        const ownTimeMs = (timeMs + 9000 * scatter(index)) * (0.85 + 0.3 * scatter(index + 50));
        const bob = (9 * pose.laughter + 3 * pose.applause) * (0.5 + 0.5 * wave(ownTimeMs, 300));
        if (pose.applause > 0 && index % 3 !== 1) at(pen, seat, () => drawClap(pen, colour, pose, ownTimeMs));
        at(pen, { y: -Math.round(bob * seat.scale) }, () => stamp(pen, sprite));
        if (pose.laughter === 0 || seat.scale >= 1) continue;
        const rise = (ownTimeMs % 1100) / 1100;
        const lean = scatter(index + Math.floor(ownTimeMs / 1100)) - 0.5;
        at(pen, seat, () => {
          pen.globalAlpha = pose.laughter * Math.sin(Math.PI * rise);
          at(pen, { x: 70 * lean, y: -74 - 32 * rise, angle: 0.7 * lean }, () => stamp(pen, laugh));
        });
      }
    },
  };
}

function around(seats: readonly Placement[]): Area {
  const areas = seats.map((seat) => placed(reach, seat));
  const x = Math.min(...areas.map((area) => area.x));
  const y = Math.min(...areas.map((area) => area.y));
  const right = Math.max(...areas.map((area) => area.x + area.width));
  const bottom = Math.max(...areas.map((area) => area.y + area.height));
  return { x, y, width: right - x, height: bottom - y };
}

function drawSpectator(pen: Pen, hair: string, colour: string, towardLight: number): void {
  at(pen, { x: 2 * towardLight, y: -2.5 }, () => {
    for (const part of [bust, hair]) fill(pen, part, rim);
  });
  for (const part of [bust, hair]) fill(pen, part, colour);
}

function drawClap(pen: Pen, colour: string, { applause }: Pose, timeMs: number): void {
  const arm =
    'M-12 0 L-14 -66 L-46 -122 C-56 -128 -62 -140 -60 -146 C-57 -149 -53 -144 -50 -140 L-58 -166 ' +
    'C-56 -176 -46 -174 -40 -166 C-30 -154 -24 -142 -28 -130 L14 -78 Q18 -72 18 -64 L18 0Z';
  bothSides(pen, () => {
    pen.translate(60, 70 + 190 * (1 - applause));
    pen.rotate(0.07 + 0.07 * wave(timeMs, 260));
    at(pen, { x: -1, y: -2 }, () => fill(pen, arm, rim));
    fill(pen, arm, colour);
  });
}
