import { expect, test } from 'vitest';
import { changed, inOrder, objections, type Overrides } from '@openmic/testing';
import { type Creator, directing, make, startCreator } from './creator.ts';

const irrelevant: Overrides['scores'] = (_, usual: any) => ({
  json: { ...usual, relevant: usual.relevant.map(() => 0) },
});

/** A reviewer that fails the materials whenever it is asked about them. */
const failing =
  (objection: (count: number) => object): Overrides['verdict'] =>
  ({ body }, usual) => {
    const count = body.response_format.json_schema.schema.properties.exclude?.maxItems;
    return { json: { ...usual, ...(count && objection(count)) } };
  };

const afterFirstVerdict = (creator: Creator) => creator.asked().slice(creator.asked().indexOf('verdict') + 1);
const promptsOf = (creator: Creator, question: string) =>
  creator.endpoint.requests.filter(({ name }) => name === question).map(({ prompt }) => prompt);

test('with nothing relevant the writer gets no materials, and QA is not asked about them', async () => {
  await using creator = await startCreator({
    scores: irrelevant,
    verdict: failing(() => objections.materials),
  });
  expect((await creator.run(make('量子色动力学'))).json).toMatchObject({ status: 'approved', rounds: 1 });
  expect(creator.asked()).not.toContain('materials');
  expect(promptsOf(creator, 'script')).toEqual([expect.not.stringContaining('【素材】')]);
});

test('with an empty corpus no model is asked about jokes', async () => {
  await using creator = await startCreator({ verdict: failing(() => objections.materials) });
  expect((await creator.run(['corpus', 'remove', '--source', 'model-written'])).code).toBe(0);
  expect((await creator.run(make())).json).toMatchObject({ status: 'approved', rounds: 1 });
  expect(creator.asked()).toEqual([
    'persona',
    ...directing,
    'pitch',
    'pitch',
    'pitch',
    'pitch',
    'script',
    'punchup',
    'cues',
    'verdict',
  ]);
});

test('a second search that finds nothing is the last', async () => {
  await using creator = await startCreator({
    scores: inOrder(undefined, irrelevant),
    verdict: failing(() => objections.materials),
  });
  expect((await creator.run(make('租房', '--rounds', '5'))).json).toMatchObject({
    status: 'approved',
    rounds: 2,
  });
  expect(afterFirstVerdict(creator)).toEqual(['scores', 'revision', 'cues', 'verdict']);
  expect(promptsOf(creator, 'verdict').map((prompt) => prompt.includes('retrieval'))).toEqual([true, false]);
});

test('when it changes no word, the set is not reviewed again', async () => {
  await using creator = await startCreator({
    scores: inOrder(undefined, irrelevant),
    verdict: changed({ ...objections.materials, exclude: [] }),
  });
  expect((await creator.run(make())).json).toMatchObject({ status: 'approved', rounds: 2 });
  expect(afterFirstVerdict(creator)).toEqual(['scores']);
});

test('a scorer that likes everything and a reviewer that likes nothing get two searches', async () => {
  await using creator = await startCreator({
    verdict: failing((length) => ({
      ...objections.materials,
      exclude: Array.from({ length }, (_, at) => ({ material: at + 1, reason: '跑题了' })),
    })),
  });
  expect((await creator.run(make('租房', '--rounds', '5'))).json).toMatchObject({
    status: 'approved',
    rounds: 3,
  });
  expect(promptsOf(creator, 'scores')).toHaveLength(2);
  expect(promptsOf(creator, 'revision').at(-1)).not.toContain('【素材】');
});
