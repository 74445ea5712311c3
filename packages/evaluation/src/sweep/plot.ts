import { type Html, html } from '../report/html.ts';
import type { Estimate } from '../statistics.ts';
import { paperTotals } from './sweep.ts';

export interface Point {
  temperature: number;
  total: Estimate | undefined;
  totals: number[];
}

const [left, right, top, bottom] = [60, 620, 44, 310];
const [ours, theirs] = ['#1d5fc2', '#b4610c'];

/** Means with their intervals and single shows, beside the paper's totals. Intervals are cut off at 0 and 100. */
export function sweepPlot(points: Point[]): Html {
  const hottest = Math.max(1, ...points.map(({ temperature }) => temperature + 0.1));
  const x = (temperature: number): number => Math.round(left + ((right - left) * temperature) / hottest);
  const y = (total: number): number =>
    Math.round(bottom - ((bottom - top) * Math.max(0, Math.min(100, total))) / 100);
  const path = (totals: (readonly [number, number])[]): string =>
    totals.map(([temperature, total]) => `${x(temperature)},${y(total)}`).join(' ');

  const grid = [0, 20, 40, 60, 80, 100].map(
    (total) =>
      html`<path d="M${left} ${y(total)}H${right}" stroke="#dde1e8" /><text
          x="${left - 8}"
          y="${y(total) + 4}"
          text-anchor="end"
          >${total}</text
        >`,
  );
  const marks = points.map(({ temperature, total, totals }) => [
    html`<text x="${x(temperature)}" y="${bottom + 20}" text-anchor="middle">${temperature}</text>`,
    totals.map(
      (one) =>
        html`<circle cx="${x(temperature) + 9}" cy="${y(one)}" r="2.5" fill="${ours}" opacity="0.4" />`,
    ),
    total?.interval &&
      html`<path d="M${x(temperature)} ${y(total.interval[0])}V${y(total.interval[1])}" stroke="${ours}" />`,
    total && html`<circle cx="${x(temperature)}" cy="${y(total.value)}" r="4.5" fill="${ours}" />`,
  ]);
  const paper = [...paperTotals].map(
    ([temperature, total]) =>
      html`<circle cx="${x(temperature)}" cy="${y(total)}" r="3.5" fill="#fff" stroke="${theirs}" />`,
  );
  const means = points.flatMap(({ temperature, total }) =>
    total ? [[temperature, total.value] as const] : [],
  );

  return html`<svg
    xmlns="http://www.w3.org/2000/svg"
    viewBox="0 0 640 360"
    role="img"
    font-family="sans-serif"
    font-size="13"
  >
    <title>Weighted total by the writer's temperature, model-judged</title>
    <rect width="640" height="360" fill="#fff" />
    ${grid}
    <polyline points="${path([...paperTotals])}" fill="none" stroke="${theirs}" stroke-dasharray="5 4" />
    <polyline points="${path(means)}" fill="none" stroke="${ours}" stroke-width="2" />
    ${paper}${marks}
    <text x="${left}" y="22" fill="${ours}">● this run: mean, 95% interval, single shows</text>
    <text x="${right}" y="22" fill="${theirs}" text-anchor="end">○ the paper, with its own judge</text>
    <text x="340" y="352" text-anchor="middle">the writer's temperature</text>
    <text transform="translate(16 177) rotate(-90)" text-anchor="middle">weighted total, model-judged</text>
  </svg>`;
}
