import { expect, test } from 'vitest';
import { estimateMean, estimateRankCorrelation, estimateRate } from './statistics.ts';

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 3));
const record = (wins: number, count: number): number[] =>
  Array.from({ length: count }, (_, at) => Number(at < wins));

// The examples of Newcombe (1998), "Two-sided confidence intervals for the single proportion".
test.for([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
] as const)('%i wins of %i have the published Wilson interval', ([wins, count, low, high]) => {
  expect(estimateRate(record(wins, count))?.interval).toEqual(near(low, high));
});

test('splits count as half a win, and do not narrow the interval', () => {
  expect(estimateRate([0.5, 0.5, 0.5, 0.5])).toEqual(estimateRate([1, 1, 0, 0]));
});

test.for([
  [1, 12.7062],
  [2, 4.3027],
  [3, 3.1824],
  [4, 2.7764],
  [19, 2.093],
  [120, 1.9799],
] as const)('a mean with %i degrees of freedom uses the tabled t', ([freedom, t]) => {
  // One value of n among zeros has a mean of 1 and a standard error of 1.
  const values = record(1, freedom + 1).map((value) => value * (freedom + 1));
  expect(estimateMean(values)?.interval).toEqual(near(1 - t, 1 + t));
});

test('tied values share their rank', () => {
  // The ranks 1, 2, 3.5, 5, 3.5 against 1 to 5 give 8 / √95.
  const estimate = estimateRankCorrelation([1, 2, 3, 4, 5], [5, 6, 7, 8, 7]);
  expect([estimate?.value, ...(estimate?.interval ?? [])]).toEqual(near(0.8208, -0.4163, 0.992));
});

test('too little data gives no figure, or no interval', () => {
  expect([estimateRate([]), estimateMean([]), estimateRankCorrelation([1, 2, 3], [4, 4, 4])]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(estimateMean([7])).toEqual({ value: 7, count: 1, interval: undefined });
});
