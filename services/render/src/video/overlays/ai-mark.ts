import { stillLayer } from '../layer.ts';
import type { Layer } from '../layer.ts';
import type { Layout } from '../layout.ts';
import { outline } from '../pen.ts';
import type { Typeface } from '../typeface.ts';

export function aiMarkLayer({ mark }: Layout, typeface: Typeface): Layer {
  const area = { ...mark, width: 98, height: 36 };
  return stillLayer(area, (pen) => {
    pen.roundRect(area.x + 1, area.y + 1, area.width - 2, area.height - 2, 9);
    pen.fillStyle = '#120a14a0';
    pen.fill();
    outline(pen, '#ffffff55', 1.5);
    pen.font = typeface.sized(20);
    pen.textAlign = 'center';
    pen.fillStyle = '#ffffffdd';
    pen.fillText('AI 生成', area.x + area.width / 2, area.y + 25);
  });
}
