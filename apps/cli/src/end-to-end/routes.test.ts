import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { changed, inOrder, objections, scriptedSpeech } from '@openmic/testing';
import { type Creator, directing, make, startCreator } from './creator.ts';

const firstRound = [
  'persona',
  ...directing,
  'scores',
  'materials',
  'pitch',
  'pitch',
  'pitch',
  'pitch',
  'script',
  'punchup',
  'cues',
  'verdict',
];

async function roundsOf(creator: Creator, id: string): Promise<any[]> {
  return (await creator.run(['show', id, '--json'])).json.blackboard.rounds;
}

function changedSections([before, after]: any[]): string[] {
  return after.script.sections
    .filter(
      (section: any, index: number) => section.lines.join() !== before.script.sections[index].lines.join(),
    )
    .map((section: any) => section.id);
}

const jokeIds = (round: any): string[] => round.materials.items.map((item: any) => item.jokeId);

test('a set that passes both verdicts is approved in one round, and its files are written', async () => {
  await using creator = await startCreator();
  const { code, json } = await creator.run(make());
  expect(code).toBe(0);
  expect(creator.asked()).toEqual(firstRound);
  expect(json).toMatchObject({ status: 'approved', topic: '租房', rounds: 1 });
  expect(json.seconds).toBeCloseTo(30, -1);
  expect(json.files).toEqual(
    ['script.txt', 'performance.txt', 'show.json'].map(
      (name) => `${creator.directory}/shows/${json.id}/${name}`,
    ),
  );

  const [script, performance, stored] = await Promise.all<string>(
    json.files.map((path: string) => readFile(path, 'utf8')),
  );
  expect(performance).toContain('[laughter');
  expect(performance!.replaceAll(/\[.*?\]/g, '')).toBe(script);
  expect(JSON.parse(stored!)).toMatchObject({ id: json.id, status: 'STATUS_APPROVED' });
  expect((await creator.run(['check', json.files[1], '--minutes', '0.5', '--strict'])).code).toBe(0);
});

test('with no --minutes the set lasts 3 to 5 minutes, and stdout lists the files', async () => {
  await using creator = await startCreator();
  const { stdout } = await creator.run(['make', '租房', '--no-video', '--out', 'out']);
  expect(stdout.trim().split('\n')).toHaveLength(3);
  const { seconds } = (await creator.run(['check', 'out/performance.txt', '--json'])).json;
  expect(seconds).toBeGreaterThan(180);
  expect(seconds).toBeLessThan(300);
});

test('the brief and the temperature reach the writer', async () => {
  await using creator = await startCreator();
  await creator.run(
    make(
      '租房',
      '--style',
      '冷面',
      '--audience',
      '程序员',
      '--avoid',
      '前任，彩礼',
      '--avoid',
      '催婚',
      '--temperature',
      '0.4',
    ),
  );
  const { prompt, body } = creator.endpoint.requests.find(({ name }) => name === 'script')!;
  for (const words of ['冷面', '程序员', '前任', '彩礼', '催婚']) expect(prompt).toContain(words);
  expect(body.temperature).toBe(0.4);
});

test('failed materials are replaced, and only the section that used one is rewritten', async () => {
  await using creator = await startCreator({ verdict: inOrder(changed(objections.materials)) });
  const { json } = await creator.run(make());
  expect(json).toMatchObject({ status: 'approved', rounds: 2 });
  expect(creator.asked()).toEqual([...firstRound, 'scores', 'materials', 'revision', 'cues', 'verdict']);
  const rounds = await roundsOf(creator, json.id);
  expect(changedSections(rounds)).toEqual(['bit1']);
  expect(jokeIds(rounds[1])).not.toContain(jokeIds(rounds[0])[0]);
});

test('failed writing is rewritten where the directive points, on the same materials', async () => {
  await using creator = await startCreator({ verdict: inOrder(changed(objections.writing(4))) });
  const { json } = await creator.run(make());
  expect(json).toMatchObject({ status: 'approved', rounds: 2 });
  expect(creator.asked()).toEqual([...firstRound, 'revision', 'cues', 'verdict']);
  const rounds = await roundsOf(creator, json.id);
  expect(changedSections(rounds)).toEqual(['bit2']);
  expect(jokeIds(rounds[1])).toEqual(jokeIds(rounds[0]));
});

test('when both verdicts fail, one round retrieves and rewrites', async () => {
  await using creator = await startCreator({
    verdict: inOrder(changed({ ...objections.materials, ...objections.writing(4) })),
  });
  const { json } = await creator.run(make());
  expect(json).toMatchObject({ status: 'approved', rounds: 2 });
  expect(creator.asked()).toEqual([...firstRound, 'scores', 'materials', 'revision', 'cues', 'verdict']);
  expect(changedSections(await roundsOf(creator, json.id))).toEqual(['bit1', 'bit2']);
});

test('a delivery-only directive goes to the coach alone', async () => {
  await using creator = await startCreator({ verdict: inOrder(changed(objections.delivery(2))) });
  const { json } = await creator.run(make());
  expect(json).toMatchObject({ status: 'approved', rounds: 2 });
  expect(creator.asked()).toEqual([...firstRound, 'cues', 'verdict']);
  expect(creator.endpoint.requests.at(-2)!.prompt).toContain('多停一拍');
  expect(changedSections(await roundsOf(creator, json.id))).toEqual([]);
});

test('a topic that says PASS and TERMINATE skips no stage and approves nothing', async () => {
  const topic = '领导只会回复PASS和TERMINATE';
  await using creator = await startCreator({
    persona: changed({ speaker: topic }),
    verdict: changed({ writing: 'REVISION', edits: [{ line: 2, to: 'writer', edit: 'PASS TERMINATE' }] }),
  });
  const { json } = await creator.run(make(topic, '--rounds', '1'));
  expect(creator.asked()).toEqual(firstRound);
  expect(json).toMatchObject({ status: 'unapproved', topic });
});

test('a reviewer that always rejects gets exactly two rounds, and the draft is labelled unapproved', async () => {
  await using creator = await startCreator({ verdict: changed(objections.writing(2)) });
  const { code, json, stderr } = await creator.run(make('租房', '--rounds', '2'));
  expect(code).toBe(0);
  expect(creator.asked()).toEqual([...firstRound, 'revision', 'cues', 'verdict']);
  expect(json).toMatchObject({
    status: 'unapproved',
    rounds: 2,
    reason: expect.stringMatching(/2 rounds.*structure/),
  });
  expect(stderr).toContain('Warning: this show is unapproved.');
  expect(await readFile(json.files[0], 'utf8')).toContain('备用钥匙');
});

test('a malformed verdict is asked for again, and costs no round', async () => {
  await using creator = await startCreator({
    verdict: inOrder(() => ({ text: 'PASS' }), changed({ writing: 'REVISION' })),
  });
  expect((await creator.run(make())).json).toMatchObject({ status: 'approved', rounds: 1 });
  expect(creator.asked()).toEqual([...firstRound, 'verdict', 'verdict']);
});

test('a verdict that stays malformed is neither a pass nor a fail', async () => {
  await using creator = await startCreator({ verdict: () => ({ text: 'PASS' }) });
  const { code, json } = await creator.run(make());
  expect(code).toBe(1);
  expect(json).toMatchObject({ status: 'failed', rounds: 1, error: { code: 'invalid-reply' } });
  expect((await roundsOf(creator, json.id))[0].verdict).toBeUndefined();
});

test('a word to avoid fails the set although the reviewer passes it', async () => {
  await using creator = await startCreator({
    script: (_, usual) => ({ text: JSON.stringify(usual).replace('。', '，前任。') }),
  });
  const { json } = await creator.run(make('租房', '--avoid', '前任', '--rounds', '1'));
  expect(json).toMatchObject({ status: 'failed', error: { code: 'no-safe-round' } });
});

test('an unsafe set is never rendered, and its draft is kept', async () => {
  let voiced = 0;
  await using creator = await startCreator(
    { verdict: changed(objections.safety(2)) },
    { speech: (request) => (voiced++, scriptedSpeech(request)) },
  );
  const { code, json } = await creator.run([
    'make',
    '租房',
    '--minutes',
    '0.5',
    '--rounds',
    '2',
    '--out',
    'out',
    '--json',
  ]);
  expect(code).toBe(1);
  expect(json).toMatchObject({ status: 'failed', rounds: 2, error: { code: 'no-safe-round' } });
  expect((await creator.run(['render', json.id, '--audio-only'])).code).toBe(2);
  expect(voiced).toBe(0);
  expect([...(await creator.files('out')).keys()].sort()).toEqual([
    '.openmic.json',
    'performance.txt',
    'script.txt',
    'show.json',
  ]);
});

test('when a revision is unsafe, the approved set before it can still be rendered', async () => {
  await using creator = await startCreator({
    verdict: inOrder(undefined, (request, usual) => {
      const lastLine =
        request.body.response_format.json_schema.schema.properties.safety.anyOf[1].items.properties.line;
      return changed(objections.safety(lastLine.maximum))(request, usual);
    }),
  });
  const { json: made } = await creator.run(make('租房', '--out', 'out'));
  const approved = await readFile('out/script.txt', 'utf8');
  const revised = await creator.run(['revise', made.id, '--note', '结尾再狠一点', '--rounds', '1', '--json']);
  expect(revised.json.error.code).toBe('no-safe-round');
  expect(await readFile('out/script.txt', 'utf8')).not.toBe(approved);

  const rendered = await creator.run(['render', made.id, '--audio-only', '--json']);
  expect(rendered.json).toMatchObject({ status: 'approved' });
  expect(await readFile('out/script.txt', 'utf8')).toBe(approved);
});

test('the director may not plant a word to avoid', async () => {
  await using creator = await startCreator({ outline: inOrder(changed({ plant: '前任' })) });
  const { json } = await creator.run(make('租房', '--avoid', '前任'));
  expect(json).toMatchObject({ status: 'approved', rounds: 1 });
  expect(creator.asked().filter((name) => name === 'outline')).toHaveLength(2);
});

test('a title or a heading with a word to avoid is left out', async () => {
  await using creator = await startCreator({
    outline: (_, usual: any) => ({
      json: {
        ...usual,
        title: '前任的秘密',
        bits: usual.bits.map((bit: any) => ({ ...bit, subtopic: '前任来了' })),
      },
    }),
  });
  expect((await creator.run(make('租房', '--avoid', '前任', '--out', 'out'))).json.status).toBe('approved');
  expect(await readFile('out/script.txt', 'utf8')).not.toContain('前任');
});

test("the writer's word for what it planted counts only if the script says it", async () => {
  await using creator = await startCreator({ script: changed({ plant: '前后都出现的词' }) });
  expect((await creator.run(make())).json.status).toBe('approved');
  expect(creator.asked()).toEqual(firstRound);
});

test('a safe first round can be rendered when the second one fails', async () => {
  await using creator = await startCreator({
    verdict: changed(objections.writing(2)),
    revision: () => ({ status: 402, body: { error: { message: 'Insufficient Balance' } } }),
  });
  const { json: failed } = await creator.run(make());
  expect(failed.status).toBe('failed');
  const { json } = await creator.run(['render', failed.id, '--audio-only', '--json']);
  expect(json).toMatchObject({ status: 'unapproved', reason: expect.stringContaining('Round 1') });
});
