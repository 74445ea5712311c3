import { sharedWorkshop } from '@openmic/servers/test-server';
import { expect, test } from 'vitest';
import { chatAgents } from './memory.ts';
import { partNames, runScaling } from './run-scaling.ts';

function numbersIn(value: unknown): unknown[] {
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(numbersIn) : [value];
}

// The targets are times, so they are the benchmark's to judge.
test('measures every figure, with a 900-character script on both sides', async () => {
  const figures = await runScaling(partNames, { shows: 10, stored: 10, seconds: 5 }, sharedWorkshop);

  expect(Object.keys(figures)).toEqual(
    expect.arrayContaining(['writerScaling', 'criticalPath', 'autogenSpeedup', 'idleMegabytes']),
  );
  expect(numbersIn(figures).filter((value) => !Number.isFinite(value))).toEqual([]);
  expect(Object.values(figures.latency ?? {}).map(({ characters }) => characters)).toEqual([900, 900, 900]);
  expect(Object.keys(figures.memory?.idleWithPrometheus ?? {})).toEqual(chatAgents);
});
