import { readFile } from 'node:fs/promises';
import { Status, Task } from '@openmic/protocol';
import { expect, test } from 'vitest';
import { advance } from '../core/advance.ts';
import { parseShow, stringifyShow } from './stored-show.ts';

/** A model-written show of two rounds, as it was stored. It is never edited: a new format adds a file. */
const saved = await readFile(new URL('saved-shows/format-1.json', import.meta.url), 'utf8');

test('a show stored in format 1 opens with every field', () => {
  expect(JSON.parse(stringifyShow(parseShow('saved', saved)))).toMatchObject(JSON.parse(saved));
});

test('a show stored in format 1 can be revised', () => {
  const stored = parseShow('saved', saved);
  const { show, turns } = advance(
    stored,
    { type: 'revise', note: '短一点', scriptOnly: true },
    { nowMs: 1, leaseMs: 1 },
  );
  expect(show.status).toBe(Status.RUNNING);
  expect(turns).toMatchObject([{ task: Task.REVISE, fields: { script: stored.rounds[1]!.script } }]);
});
