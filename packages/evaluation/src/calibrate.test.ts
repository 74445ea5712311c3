import { expect, test } from 'vitest';
import { sampleJokes } from './calibrate.ts';

const jokes = Array.from({ length: 50 }, (_, rating) => ({ text: `笑话${rating}`, rating }));

test('the seed decides the sample, and the order of the file does not', () => {
  expect(sampleJokes(jokes.toReversed(), 10, 1)).toEqual(sampleJokes(jokes, 10, 1));
  expect(sampleJokes(jokes, 10, 2)).not.toEqual(sampleJokes(jokes, 10, 1));
});

test('a joke that is rated twice counts once', () => {
  const twice = [1, 4].map((rating) => ({ text: '笑话', rating }));
  expect(sampleJokes(twice, 10, 1)).toEqual([{ text: '笑话', rating: 2.5 }]);
});
