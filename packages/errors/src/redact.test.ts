import { expect, test } from 'vitest';
import { redact } from './index.ts';

test('every occurrence of a secret is hidden, also of one that contains another', () => {
  expect(redact('sk-12345678, sk-12345678-extra, sk-12345678', ['sk-12345678', 'sk-12345678-extra'])).toBe(
    '***, ***, ***',
  );
});

test('placeholders that are too short to be secrets garble nothing', () => {
  expect(redact('There is none.', ['none', '', undefined])).toBe('There is none.');
});

test('a URL loses its credentials and keeps the rest', () => {
  expect(redact('redis://me:p@ss@db:6379/0 and http://hub/models/@scope', [])).toBe(
    'redis://***@db:6379/0 and http://hub/models/@scope',
  );
});
