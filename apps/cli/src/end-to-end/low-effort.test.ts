import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { changed, inOrder, objections } from '@openmic/testing';
import { type Creator, make, startCreator } from './creator.ts';

const low = (...flags: string[]): string[] => make('租房', '--effort', 'low', '--minutes', '3-5', ...flags);

async function scriptsOf(creator: Creator, id: string): Promise<any[]> {
  const { rounds } = (await creator.run(['show', id, '--json'])).json.blackboard;
  return rounds.map((round: any) => round.script);
}

const linesOf = (script: any): string[] => script.sections.flatMap((section: any) => section.lines);

test('sections are written in order with no pitches, to the asked length and with the callback', async () => {
  await using creator = await startCreator();
  const { json } = await creator.run(low());
  expect(json).toMatchObject({ status: 'approved', rounds: 1 });
  expect(json.seconds).toBeGreaterThan(180);
  expect(json.seconds).toBeLessThan(300);
  expect([...new Set(creator.asked())].join()).toBe('persona,outline,scores,materials,section,cues,verdict');

  const [{ sections, callbacks }] = await scriptsOf(creator, json.id);
  const saying = sections.filter((section: any) => section.lines.join().includes(callbacks[0].words));
  expect(saying.map((section: any) => section.id)).toEqual(expect.arrayContaining(['hook', 'callback']));
});

test('a coach that always takes the first line on offer still spreads the laughs over the set', async () => {
  await using creator = await startCreator({
    cues: (_, usual: any) => ({
      json: {
        ...usual,
        laughs: Object.fromEntries(Object.keys(usual.laughs).map((run) => [run, parseInt(run)])),
      },
    }),
  });
  await creator.run(low('--out', 'out'));
  const sections = (await readFile('out/performance.txt', 'utf8')).split('## ').slice(1);
  expect(sections.map((section) => section.includes('[laughter'))).toEqual(Array(6).fill(true));
});

test('a line that QA names is replaced, and every other line stays', async () => {
  await using creator = await startCreator({ verdict: inOrder(changed(objections.writing(12))) });
  const { json } = await creator.run(low());
  expect(json).toMatchObject({ status: 'approved', rounds: 2 });

  const [before, after] = (await scriptsOf(creator, json.id)).map(linesOf);
  expect(after!.toSpliced(11, 1)).toEqual(before!.toSpliced(11, 1));
  expect(after![11]).not.toBe(before![11]);
});

test('a note rewrites the section that it concerns, and no other', async () => {
  await using creator = await startCreator();
  const { id } = (await creator.run(low())).json;
  expect((await creator.run(['revise', id, '--note', '结尾再狠一点', '--json'])).json.status).toBe(
    'approved',
  );

  const [before, after] = await scriptsOf(creator, id);
  expect(after.sections.slice(0, -1)).toEqual(before.sections.slice(0, -1));
  expect(after.sections.at(-1).lines).not.toEqual(before.sections.at(-1).lines);
  expect(creator.endpoint.requests.findLast(({ name }) => name === 'section')!.prompt).toContain(
    '结尾再狠一点',
  );
});

test('a model that only repeats itself is asked a bounded number of times, and its set is not approved', async () => {
  await using creator = await startCreator({
    section: (_, usual: any) => ({
      json: {
        lines: Object.fromEntries(
          Object.keys(usual.lines).map((key) => [key, '房东说这房子拎包入住，我去了只放得下那个包。']),
        ),
      },
    }),
  });
  const { json } = await creator.run(low('--rounds', '1'));
  expect(json.status).toBe('unapproved');
  const sections = 6;
  expect(creator.asked().filter((name) => name === 'section').length).toBeLessThanOrEqual(sections * 4);
});

test('planted words that QA calls unsafe are given up', async () => {
  await using creator = await startCreator({
    verdict: ({ prompt }, usual) => {
      const lines = [...prompt.matchAll(/^(\d+) .*备用钥匙/gm)].map(([, line]) => ({
        line: Number(line),
        reason: '伤人',
      }));
      return { json: { ...usual, safety: lines.length > 0 ? lines : 'PASS' } };
    },
  });
  const { json } = await creator.run(low());
  expect(json).toMatchObject({ status: 'approved', rounds: 2 });
  expect(linesOf((await scriptsOf(creator, json.id))[1]).join()).not.toContain('备用钥匙');
});

test('unusable replies to one question do not cost the sections before it', async () => {
  const broken = () => ({ text: '{"lines":' });
  await using creator = await startCreator({
    section: inOrder(undefined, undefined, broken, broken, broken),
  });
  expect((await creator.run(low())).json).toMatchObject({ status: 'approved', rounds: 1 });
});

test('no line is made to start with a word to avoid', async () => {
  await using creator = await startCreator();
  expect((await creator.run(low('--avoid', '结果,别人,人家'))).json.status).toBe('approved');
  const schemas = creator.endpoint.requests.map(({ body }) => JSON.stringify(body.response_format)).join();
  expect(schemas).toContain('^没想到');
  expect(schemas).not.toMatch(/\^(结果|别人|人家)/);
});
