import { parseEnv } from 'node:util';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withVariables } from './env-file.ts';

test('variables are replaced or removed, and every other line stays', () => {
  const text = '# A=comment\nexport A = old\nAB=kept\n\nB=gone\nC="kept too"\nA=again';
  expect(withVariables(text, { A: 'new', B: undefined })).toBe(
    '# A=comment\nAB=kept\n\nC="kept too"\nA=new\n',
  );
});

test('a value is read back as it was written', async () => {
  const value = fc.string({ unit: fc.constantFrom(...'an #"\'$\\=:/模') });
  await fc.assert(
    fc.property(value, (A) => {
      expect(parseEnv(withVariables('', { A, B: 'next' }))).toEqual({ A, B: 'next' });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each(['two\nlines', "both ' and `"])('a value that cannot be held is refused: %j', (A) => {
  expect(() => withVariables('', { A })).toThrow('A has characters that a .env file cannot hold.');
});
