import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Joke } from './record.ts';
import { jokes, readPath, writeFiles } from './test-files.ts';
import { exportFormats, writeCollection } from './write-collection.ts';

const pieces = [
  '=',
  '+',
  '-',
  '@',
  "'",
  '"',
  ',',
  ';',
  '\n',
  '\t',
  ' ',
  '<br>',
  '&amp;',
  '乾',
  '笑话',
  'text',
  '1',
  '😀',
  '\\n',
];
const text = fc
  .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 })
  .map((parts) => parts.join(''));
const joke = fc.record(
  {
    id: text,
    text: text.filter((value) => value.trim() !== ''),
    source: text,
    title: text,
    topic: text,
    rating: fc.constantFrom(0, -1, 4.5),
  },
  { requiredKeys: ['text', 'source'] },
);

test.each(exportFormats)('a %s export reads back exactly', async (format) => {
  const path = join(await writeFiles({}), `out.${format}`);
  await fc.assert(
    fc.asyncProperty(fc.array(joke, { minLength: 1, maxLength: 6 }), async (written) => {
      expect(await writeCollection(path, written)).toEqual({ count: written.length, format });
      expect(await readPath(path)).toEqual(
        written.map((each) => ({ kind: 'joke', place: expect.anything(), ...each })),
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('no CSV cell starts as a formula does', async () => {
  const path = join(await writeFiles({}), 'out.csv');
  await writeCollection(path, [{ id: '-1+1', text: '=1+1', title: ' @SUM(1)', topic: '＝1', source: '+1' }]);
  expect(await readFile(path, 'utf8')).toContain(`"'-1+1","'=1+1","' @SUM(1)","'＝1",,"'+1"`);
});

test('a failed export leaves the earlier file as it was', async () => {
  const folder = await writeFiles({ 'out.jsonl': 'earlier' });
  async function* failing(): AsyncIterable<Joke> {
    yield { text: jokes[0], source: 'a' };
    throw new Error('lost');
  }
  await expect(writeCollection(join(folder, 'out.jsonl'), failing(), { force: true })).rejects.toThrow(
    'lost',
  );
  expect(await readdir(folder)).toEqual(['out.jsonl']);
  expect(await readFile(join(folder, 'out.jsonl'), 'utf8')).toBe('earlier');
});

test.each([
  ['a collection', `joke\n${jokes[0]}\n`],
  ['a database', 'SQLite format 3\0'],
  ['converted routines', '{"text":"好","source":"a","format":"openmic-1","routine":"1"}\n'],
])('replaces %s only by force', async (_, content) => {
  const path = join(await writeFiles({ mine: content }), 'mine');
  await expect(writeCollection(path, [])).rejects.toMatchObject({ hint: expect.stringContaining('--force') });
  expect(await readFile(path, 'utf8')).toBe(content);
  await writeCollection(path, [], { force: true });
  expect(await readFile(path, 'utf8')).toBe('');
});

test('names a path that cannot be written', async () => {
  await expect(writeCollection(await writeFiles({}), [])).rejects.toThrow('it is a folder');
  await expect(writeCollection('out.xlsx', [])).rejects.toThrow('Cannot export to a .xlsx file');
});
