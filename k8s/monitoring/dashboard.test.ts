import { expect, test } from 'vitest';
import { dashboard, filledIn, type Panel } from './shipped.ts';

const { panels } = dashboard;
const graphs = panels.filter(({ type }) => type !== 'row');

function cellsOf({ gridPos: { x, y, w, h } }: Panel): string[] {
  return Array.from({ length: w * h }, (_, at) => `${x + (at % w)},${y + Math.floor(at / w)}`);
}

test('the panels fill the 24 columns, with no overlap and no gap', () => {
  const h = Math.max(...panels.map(({ gridPos }) => gridPos.y + gridPos.h));
  const whole = cellsOf({ ...panels[0]!, gridPos: { x: 0, y: 0, w: 24, h } });
  expect(panels.flatMap(cellsOf).toSorted()).toEqual(whole.toSorted());
});

test('ids and titles are unique', () => {
  expect(new Set(panels.map(({ id }) => id)).size).toBe(panels.length);
  expect(new Set(panels.map(({ title }) => title)).size).toBe(panels.length);
});

test.for(graphs)('$title has a description, a unit, and queries that follow the variables', (panel) => {
  const targets = panel.targets!;
  const selectors = targets.flatMap(({ expr }) => expr.match(/\{.*?\}/g) ?? ['']);
  expect(panel.description).toMatch(/\w/);
  expect(panel.fieldConfig!.defaults.unit).toMatch(/^(?:s|bytes|percentunit|opm|short)$/);
  expect(panel.datasource!.uid).toBe('${datasource}');
  expect(new Set(targets.map(({ refId }) => refId)).size).toBe(targets.length);
  expect(selectors.filter((text) => !text.includes('job="openmic", namespace=~"$namespace"'))).toEqual([]);
  expect(targets.map(({ expr }) => filledIn(expr)).join()).not.toMatch(/\$|vector\(/);
});
