import { expect, test } from 'vitest';
import { createWordQueue } from './word-queue.ts';

test('shows the first reply as it comes, and holds the others until it ends', () => {
  let shown = '';
  const nextSpeaker = createWordQueue((words) => (shown += words));
  const [silent, first, second, third] = [nextSpeaker(), nextSpeaker(), nextSpeaker(), nextSpeaker()];
  first.say('a');
  second.say('x');
  third.say('1');
  first.say('b');
  second.say('y');
  second[Symbol.dispose]();
  expect(shown).toBe('ab');

  first[Symbol.dispose]();
  third.say('2');
  silent[Symbol.dispose]();
  expect(shown).toBe('abxy12');
});
