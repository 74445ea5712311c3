import { roles } from '@openmic/protocol';
import { expect, test } from 'vitest';
import { drawOrders } from './orders.ts';
import { drawFaults, faultKinds } from './schedule.ts';

const faultsFor = (shows: number, seed: string) => drawFaults(drawOrders(shows, seed, true), seed);

test.for([1, 24, 201, 1000])('gives %i shows every kind of fault, and kills every agent', (shows) => {
  const faults = faultsFor(shows, '1');
  expect(new Set(faults.map(({ kind }) => kind))).toEqual(new Set(faultKinds));
  expect(new Set(faults.filter(({ kind }) => kind === 'killAgent').map(({ during }) => during))).toEqual(
    new Set(roles),
  );
  expect(faults.filter(({ before }) => before >= shows)).toEqual([]);
});

test('draws the same faults from the same seed alone', () => {
  expect(faultsFor(100, 'a')).toEqual(faultsFor(100, 'a'));
  expect(faultsFor(100, 'a')).not.toEqual(faultsFor(100, 'b'));
});
