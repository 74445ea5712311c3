import { fill, line, outline, oval, shape, tube } from '../pen.ts';
import type { Pen } from '../pen.ts';

/** The origin is the middle of the seat. */
export function drawStool(pen: Pen): void {
  oval(pen, 6, 248, 86, 13, '#1a0c1660');
  tube(pen, 'M-20 14 L-30 232 M20 14 L30 232', '#6b3a28', 10);
  tube(pen, 'M-50 150 H50 M-44 84 H44', '#8a4e2e', 8);
  tube(pen, 'M-38 14 L-60 246 M38 14 L60 246', '#b06c3a', 12);
  shape(pen, 'M-62 0 V12 C-62 30 62 30 62 12 V0Z', '#9c5a32');
  oval(pen, 0, 0, 62, 13, '#e0a05c');
  outline(pen);

  const bottle = 'M-2 -2 V-52 Q-2 -62 8 -68 V-74 H20 V-68 Q30 -62 30 -52 V-2 Q14 5 -2 -2Z';
  fill(pen, bottle, '#a8dcec');
  fill(pen, 'M-2 -44 H30 V-22 H-2Z', '#fff3dc');
  line(pen, 'M5 -15 V-8 M5 -51 Q5 -56 9 -59', '#ffffff', 3);
  line(pen, bottle, undefined, 4);
  shape(pen, 'M6 -84 H22 V-74 H6Z', '#ee4266');
}

/** The origin is the empty clip at the top. */
export function drawMicStand(pen: Pen): void {
  oval(pen, 6, 500, 62, 12, '#1a0c1660');
  shape(pen, 'M-46 496 C-44 472 44 472 46 496 C30 506 -30 506 -46 496Z', '#3b3547');
  tube(pen, 'M0 20 V200', '#aab2c8', 5);
  tube(pen, 'M0 200 V482', '#4d475c', 8);
  tube(pen, 'M0 186 V210', '#6d6880', 13);
  tube(pen, 'M0 22 V6 M-11 4 L13 -10', '#6d6880', 11);
  oval(pen, 0, 20, 3, 3, '#e2e7f2');
}
