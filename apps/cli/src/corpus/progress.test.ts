import { expect, test } from 'vitest';
import { trackProgress } from './progress.ts';

test('the estimate forgets the steps that an earlier run had done', () => {
  const lines: string[] = [];
  let now = 0;
  const report = trackProgress({ status: (line) => lines.push(line) }, 'Importing', 100, () => now);
  for (let done = 1; done <= 70; done++) {
    now += done > 50 ? 3000 : 1;
    report(done);
  }
  report(100);
  expect([lines[0], ...lines.slice(-2)]).toEqual([
    'Importing: 0% (0 of 100)',
    'Importing: 70% (70 of 100), about 1:30 left',
    '',
  ]);
});
