import { expect, test } from 'vitest';
import { onServer } from './on-server.ts';

test('suggested show commands name the server, and others do not', () => {
  const message = 'Try: openmic revise ab12 --note "..." or: openmic setup';
  expect(onServer(message, 'a:1')).toBe(
    'Try: openmic revise ab12 --server a:1 --note "..." or: openmic setup',
  );
  expect(onServer(message, undefined)).toBe(message);
});
