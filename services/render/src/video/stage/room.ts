import type { Layout } from '../layout.ts';
import { scatter } from '../motion.ts';
import { at, bothSides, ink, outline, oval } from '../pen.ts';
import type { Pen } from '../pen.ts';

const brick = { width: 92, height: 38, mortar: 5 };

/** The wall as it looks in full light. */
export function drawWall(pen: Pen, { width, height }: Layout): void {
  pen.fillStyle = '#9c5039';
  pen.fillRect(0, 0, width, height);
  for (let row = 0; row * brick.height < height; row += 1) {
    for (let column = -1; column * brick.width < width; column += 1) {
      const seed = 4 * (row * 100 + column);
      const x = (column + (row % 2) / 2) * brick.width;
      const y = row * brick.height;
      pen.beginPath();
      pen.roundRect(x, y, brick.width - brick.mortar, brick.height - brick.mortar, 4);
      pen.fillStyle = `hsl(${14 + 9 * scatter(seed)}, 62%, ${50 + 8 * scatter(seed + 1)}%)`;
      pen.fill();
      pen.fillStyle = '#ffe0b024';
      pen.fillRect(x + 3, y + 1, brick.width - brick.mortar - 6, 3);
      if (scatter(seed + 2) > 0.4) continue;
      pen.fillStyle = '#6e2c2024';
      pen.fillRect(x + 8 + 50 * scatter(seed + 3), y + 12 + 30 * scatter(seed + 2), 18, 3);
    }
  }
}

export function drawFloor(pen: Pen, { width, height, floorY, performer }: Layout): void {
  if (floorY >= height) return;
  const feetY = performer.y + 516 * performer.scale;
  pen.fillStyle = '#43262c';
  pen.fillRect(0, floorY, width, height - floorY);
  at(pen, {}, () => {
    pen.filter = 'blur(6px)';
    oval(pen, performer.x, feetY - 6, 300, 62, '#c9834d');
    oval(pen, performer.x + 14, feetY, 138, 18, '#4a2226b0');
  });
  pen.beginPath();
  for (let plank = -7.5; plank <= 7.5; plank += 1) {
    pen.moveTo(width / 2 + plank * 62, floorY);
    pen.lineTo(width / 2 + plank * 112, height);
  }
  outline(pen, '#26141f55', 2.5);
  pen.fillStyle = '#24151f';
  pen.fillRect(0, floorY - 16, width, 20);
}

export function drawCurtains(pen: Pen, { width, floorY, curtainWidth }: Layout): void {
  const folds = Math.round(curtainWidth / 26);
  const hemY = floorY + 24;
  at(pen, { x: width / 2 }, () => {
    bothSides(pen, () => {
      pen.translate(-width / 2, 0);
      for (let fold = folds; fold > 0; fold -= 1) {
        const edge = (fold / folds) * curtainWidth;
        const velvet = pen.createLinearGradient(edge - 40, 0, edge, 0);
        velvet.addColorStop(0, '#3d0b22');
        velvet.addColorStop(1, '#9c1c3c');
        pen.beginPath();
        pen.moveTo(-10, -10);
        pen.lineTo(edge * 1.1, -10);
        pen.bezierCurveTo(edge * 1.1, hemY * 0.35, edge * 0.62, hemY * 0.6, edge * 0.78, hemY);
        pen.lineTo(-10, hemY + 8);
        pen.fillStyle = velvet;
        pen.fill();
        outline(pen, ink, 3);
      }
    });
  });
}
