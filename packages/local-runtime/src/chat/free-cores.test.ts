import { expect, test } from 'vitest';
import { threadsFor } from './free-cores.ts';

test.each([
  [3.9, 4],
  [16, 4],
  [2.6, 2],
  [0.3, 1],
])('with %d cores free, uses %i of four threads', (free, threads) => {
  const before = { wallMs: 500, availableMs: 7000 };
  expect(threadsFor(before, { wallMs: 1500, availableMs: 7000 + free * 1000 }, 4)).toBe(threads);
});
