import { expect, test } from 'vitest';
import { missedTargets, runCorpus } from './run-corpus.ts';

test('a small run keeps each joke once, drops each repeat, and names the targets that are missed', async () => {
  const figures = await runCorpus(821, { notify: () => undefined });
  expect(figures.whole).toMatchObject({
    records: 821,
    jokes: 500,
    repeats: 50,
    imported: 500,
    embedded: 500,
  });
  const { duplicate = 0, 'near-duplicate': near = 0, ...others } = figures.whole.skippedByReason;
  expect([duplicate + near, others]).toEqual([50, { 'not-a-joke': 271 }]);
  expect(figures.whole.peakMegabytes).toBeGreaterThan(20);

  const passing = { ...figures, timeRatio: 12, search: { ...figures.search, ratio: 2 } };
  expect(missedTargets(passing)).toEqual([]);
  const whole = { ...figures.whole, embedded: 499, peakMegabytes: 600 };
  expect(
    missedTargets({ ...passing, whole, timeRatio: 12.1, search: { ...figures.search, ratio: NaN } }),
  ).toEqual(['imported', 'peakMegabytes', 'timeRatio', 'searchRatio']);
});
