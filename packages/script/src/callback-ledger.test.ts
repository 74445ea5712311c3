import { Script } from '@openmic/protocol';
import { expect, test } from 'vitest';
import { callbackLedger } from './index.ts';

const sections = [
  { id: 'hook', lines: ['大家好。', '我有把钥匙。'] },
  { id: 'bit1', lines: ['房东养了一只鹦鹉。'] },
  { id: 'closing', lines: ['鹦鹉飞了。', '叼着钥匙。'] },
];
const entry = (words: string, plantSectionId: string, landSectionId: string) =>
  callbackLedger(Script.fromPartial({ sections, callbacks: [{ words, plantSectionId, landSectionId }] }))[0];

test('records the words, both lines and how far apart they are', () => {
  expect(entry('钥匙', 'hook', 'closing')).toEqual({
    words: '钥匙',
    status: 'landed',
    plant: { number: 2, sectionId: 'hook', line: 2, text: '我有把钥匙。' },
    landing: { number: 5, sectionId: 'closing', line: 2, text: '叼着钥匙。' },
    charactersApart: 12,
  });
});

test.each([
  ['鹦鹉', 'hook', 'closing', 'not-planted'],
  ['', 'hook', 'closing', 'not-planted'],
  ['房东', 'bit1', 'closing', 'not-landed'],
  ['钥匙', 'closing', 'hook', 'out-of-order'],
  ['鹦鹉', 'bit1', 'closing', 'too-close'],
  ['房东', 'bit1', 'bit1', 'too-close'],
])('%j from %s to %s is %s', (words, plant, landing, status) => {
  expect(entry(words, plant, landing)?.status).toBe(status);
});
