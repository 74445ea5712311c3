import { sharedWorkshop } from '@openmic/servers/test-server';
import { expect, test } from 'vitest';
import { runChaos } from './run-chaos.ts';
import { faultKinds } from './schedule.ts';

test('loses, strands and changes no show under every kind of fault', { timeout: 900_000 }, async () => {
  const figures = await runChaos({
    shows: 24,
    seed: '1',
    resend: true,
    film: false,
    workshop: sharedWorkshop,
  });

  expect(figures).toMatchObject({ lost: 0, stuck: 0, divergent: 0, rendered: 1 });
  expect(faultKinds.filter((kind) => figures.faultsByKind[kind] === 0)).toEqual([]);
  expect(Object.entries(figures.messages).filter(([, count]) => count === 0)).toEqual([]);
  // Which routes a few shows take changes with the prompts.
  expect(Object.keys(figures.routes).length).toBeGreaterThan(1);
  // Each of the seven agents is killed within a turn.
  expect(figures.turnsResent).toBeGreaterThanOrEqual(7);
});
