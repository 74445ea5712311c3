import { writeFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { make, startCreator } from './creator.ts';

test('show gives the callback ledger', async () => {
  await using creator = await startCreator();
  const { id } = (await creator.run(make())).json;
  expect((await creator.run(['show', id, '--json'])).json.callbacks).toMatchObject([
    { words: '备用钥匙', status: 'landed', plant: { sectionId: 'hook' }, landing: { sectionId: 'callback' } },
  ]);
  expect((await creator.run(['show', id])).stdout).toContain('Callback "备用钥匙": landed');
});

test('check traces a marked callback', async () => {
  await using creator = await startCreator();
  await writeFile('set.txt', '房东说拎包入住。\n我摔了一跤。\n[callback]医院也是拎包入住。\n');
  expect((await creator.run(['check', 'set.txt', '--json'])).json.callbacks).toEqual([
    { words: '拎包入住', plantLine: 1, landLine: 3, linesApart: 2 },
  ]);
});

test('a set with a line from a retrieved joke is not delivered, even as the only round', async () => {
  let joke = '';
  await using creator = await startCreator({
    materials: ({ prompt }) => void (joke = JSON.parse(/^1\. (".*")$/m.exec(prompt)![1]!)),
    script(_, usual: any) {
      usual.sections.bit1.lines = [joke.replaceAll('，', '、')];
      return { json: usual };
    },
  });
  const { code, stdout } = await creator.run(make('租房', '--rounds', '1'));
  expect({ code, stdout }).toEqual({ code: 1, stdout: expect.stringContaining('no-safe-round') });
});
