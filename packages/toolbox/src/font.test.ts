import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { ensureFont } from './font.ts';
import { testWorkshop } from './test-workshop.ts';

test('gives a bold Chinese font with an empty cache and no download', async () => {
  const workshop = await testWorkshop();
  const font = await readFile(await ensureFont(workshop));
  expect(font.includes(Buffer.from('NotoSansSC-Bold', 'utf16le').swap16())).toBe(true);
  expect(workshop.notices).toEqual([]);
});
