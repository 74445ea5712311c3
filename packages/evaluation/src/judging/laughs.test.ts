import { expect, test } from 'vitest';
import { charactersPerSecond } from '@openmic/script';
import { countLaughs } from './laughs.ts';

test.for([
  ['谢谢大家！', true],
  ['生活就是这样。', false],
] as const)('a laugh and then %s ends on a laugh: %s', async ([last, endsOnLaugh]) => {
  const halfMinute = { lines: ['铺垫。', '包袱。', last], characters: 30 * charactersPerSecond };
  const laughs = await countLaughs(
    { ask: async ({ schema }) => schema.parse({ laughs: [2, 2] }) },
    halfMinute,
  );
  expect(laughs).toEqual({ lines: [2], perMinute: expect.closeTo(2), endsOnLaugh });
});
