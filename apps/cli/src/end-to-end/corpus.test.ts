import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { type RouteRequest, scriptedEmbeddings, seededRandom } from '@openmic/testing';
import { expect, test } from 'vitest';
import { type Creator, make, startCreator } from './creator.ts';

const penguin = '企鹅去面试，老板问它有什么特长。它说：我每天都穿着礼服来上班。';
const formula = '=1+1，会计说这得看老板想让它等于几。';
const crude = '企鹅没被录取，出门就骂：操你妈的礼服。';
const traditional = '企鵝去面試，老闆問它有什麼特長？它說，我每天都穿著禮服來上班！';
const sheet = `joke,rating\n${penguin},4\n${formula},2\n${crude},1\n${penguin},4\n${traditional},3\n,5\n`;
const starterCount = 360;

/** Three batches of jokes that share nothing. */
const many = Array.from({ length: 500 }, (_, at) => {
  const random = seededRandom(String(at));
  const letters = '天地人山水火木金土风雨花草鸟鱼猫狗牛羊马车船门窗书笔茶米饭菜红黄蓝白';
  return `${Array.from({ length: 30 }, () => letters[random(letters.length)]).join('')}。`;
});

type Gate = (request: RouteRequest, embeddedBefore: number) => Promise<boolean> | boolean;

/** The endpoint refuses a request that the gate does not let through. */
async function startCollector() {
  const state: { embedded: string[]; gate: Gate } = { embedded: [], gate: () => true };
  const creator = await startCreator(undefined, {
    async embeddings(request) {
      if (!(await state.gate(request, state.embedded.length))) return { status: 401, body: 'No.' };
      state.embedded.push(...request.body.input);
      return scriptedEmbeddings(request);
    },
  });
  await writeFile('jokes.csv', sheet);
  await writeFile('many.jsonl', many.map((text) => JSON.stringify({ text })).join('\n'));
  return Object.assign(state, creator);
}

async function corpus(creator: Creator, words: string, env: Record<string, string> = {}) {
  const { code, json, stderr } = await creator.run(['corpus', ...words.split(' '), '--json'], { env });
  if (code !== 0) throw new Error(stderr);
  return json;
}

test('a dry run needs no model and no home, and says what the import then does', async () => {
  await using creator = await startCollector();
  const env = { OPENMIC_EMBEDDING_BASE_URL: undefined, OPENMIC_EMBEDDING_MODEL: undefined };
  const files = 'jokes.csv many.jsonl jokes.csv';
  const { json } = await creator.run(['corpus', 'import', ...files.split(' '), '--dry-run', '--json'], {
    env,
  });
  const { jokes, ...report } = json;
  expect(existsSync(creator.home)).toBe(false);
  expect(jokes.map(({ text }: { text: string }) => text)).toEqual([penguin, formula, crude, ...many]);
  expect(report).toMatchObject({
    records: 512,
    imported: 503,
    withheld: 1,
    skippedByReason: { duplicate: 5, 'near-duplicate': 2, empty: 2 },
  });
  expect(report.skipped.slice(0, 2)).toEqual([
    { file: 'jokes.csv', at: 'row 5', reason: 'duplicate', duplicateOf: jokes[0].id },
    { file: 'jokes.csv', at: 'row 6', reason: 'near-duplicate', duplicateOf: jokes[0].id },
  ]);
  expect(await corpus(creator, `import ${files}`)).toEqual({ ...report, dryRun: false });
});

test('jokes are imported once, found, counted, listed and removed', async () => {
  await using creator = await startCollector();
  const { stdout } = await creator.run(['corpus', 'import', 'jokes.csv']);
  expect(stdout).toMatch(/Imported 3 jokes of 6 records[^]*list --withheld[^]*near-duplicate +1/);
  expect(await corpus(creator, 'import jokes.csv')).toMatchObject({ imported: 0 });
  expect(creator.embedded).toEqual([penguin, formula]);

  const hits = await corpus(creator, 'search 企鵝穿禮服');
  expect(hits[0]).toMatchObject({ text: penguin, source: 'jokes.csv', rating: 4 });
  expect(JSON.stringify(hits)).not.toContain(crude);
  expect(await corpus(creator, 'list --withheld')).toMatchObject([
    { text: crude, withheld: 'obscene: 操你妈' },
  ]);
  expect(await corpus(creator, 'stats')).toMatchObject({ jokes: starterCount + 3, withheld: 1 });

  expect(await corpus(creator, `remove ${hits[0].id} unknown`)).toEqual({
    removed: 1,
    notFound: ['unknown'],
  });
  expect(await corpus(creator, 'remove --source jokes.csv')).toMatchObject({ removed: 2 });
  expect(await corpus(creator, 'stats')).toMatchObject({ jokes: starterCount, withheld: 0 });
});

test('bad input ends with status 2, and leaves the corpus as it was', async () => {
  await using creator = await startCollector();
  await writeFile('broken.json', `[{"text": "${penguin}"}, {"text": }]`);
  for (const [words, message] of [
    ['import many.jsonl broken.json', 'broken.json'],
    ['import many.jsonl absent.csv', 'absent.csv'],
    ['remove', '--source'],
    ['remove unknown', 'unknown'],
    ['remove --source absent.csv', 'absent.csv'],
    ['export out.csv --source absent.csv', 'absent.csv'],
    ['export jokes.csv', '--force'],
    ['search 租房 --limit 31', 'at most 30'],
  ] as const)
    expect(await creator.run(['corpus', ...words.split(' ')])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  expect(await corpus(creator, 'stats')).toMatchObject({ jokes: starterCount, models: [] });
});

test('an import names its source, and warns when other jokes have it', async () => {
  await using creator = await startCollector();
  await mkdir('other');
  await writeFile('other/jokes.csv', `joke\n${many[0]}\n`);
  const run = (...files: string[]) => creator.run(['corpus', 'import', ...files]);
  const warning = 'other jokes have the source "jokes.csv"';
  expect((await run('jokes.csv', 'other/jokes.csv', '--dry-run')).stderr).toContain(warning);
  const first = await run('jokes.csv');
  expect(first.stdout).toContain('Source: jokes.csv');
  expect(first.stderr + (await run('jokes.csv')).stderr).not.toContain(warning);
  expect((await run('other/jokes.csv')).stderr).toContain(warning);
});

test('--split and --force reach the files', async () => {
  await using creator = await startCollector();
  await writeFile('two.txt', many.slice(0, 2).join('\n'));
  expect(await corpus(creator, 'import two.txt --split blank')).toMatchObject({ records: 1 });
  expect(await corpus(creator, 'export two.txt --force')).toMatchObject({ exported: starterCount + 1 });
});

test.for(['jsonl', 'json', 'csv'])('an export as %s comes back whole in an empty home', async (format) => {
  await using creator = await startCollector();
  await corpus(creator, 'import jokes.csv');
  expect(await corpus(creator, `export all.${format}`)).toMatchObject({ format, exported: starterCount + 3 });
  const elsewhere = { OPENMIC_HOME: 'elsewhere' };
  expect(await corpus(creator, `import all.${format}`, elsewhere)).toMatchObject({
    imported: 3,
    skippedByReason: { duplicate: starterCount },
  });
  expect(await corpus(creator, 'list', elsewhere)).toEqual(await corpus(creator, 'list'));
});

test.for([
  ['SIGINT', 130],
  ['SIGKILL', 'SIGKILL'],
  ['a dead endpoint', 1],
] as const)('an import that %s stops goes on where it stopped', async ([cause, code]) => {
  await using creator = await startCollector();
  const { child, outcome } = creator.spawn(['corpus', 'import', 'many.jsonl']);
  creator.gate = async ({ signal }, embedded) => {
    if (embedded < 200) return true;
    if (cause === 'a dead endpoint') return false;
    child.kill(cause);
    await new Promise((resolve) => signal.addEventListener('abort', resolve));
    return false;
  };
  expect(await outcome).toMatchObject({ code });

  creator.gate = () => true;
  await corpus(creator, 'import many.jsonl');
  expect(creator.embedded).toEqual(many);
  const unbroken = { OPENMIC_HOME: 'unbroken' };
  await corpus(creator, 'import many.jsonl', unbroken);
  for (const view of ['list', 'stats'])
    expect(await corpus(creator, view)).toEqual(await corpus(creator, view, unbroken));
});

test('two imports and a show at once keep each joke once', async () => {
  await using creator = await startCollector();
  await writeFile('retold.jsonl', many.map((text) => JSON.stringify({ text: `${text}哈哈` })).join('\n'));
  const imports = ['many.jsonl', 'retold.jsonl'].map(
    (file) => creator.spawn(['corpus', 'import', file]).outcome,
  );
  const outcomes = await Promise.all([...imports, creator.run(make())]);
  expect(outcomes.map(({ code }) => code)).toEqual([0, 0, 0]);
  const jokes = starterCount + many.length;
  expect(await corpus(creator, 'stats')).toMatchObject({ jokes, models: [{ jokes }] });
});

test('a show with a new model finds jokes by their words, and says how to finish', async () => {
  await using creator = await startCollector();
  await corpus(creator, 'import jokes.csv many.jsonl');
  await corpus(creator, 'remove --source model-written');
  const env = { OPENMIC_EMBEDDING_MODEL: 'newer' };
  const show = await creator.run(make('企鹅'), { env });
  expect(show).toMatchObject({ code: 0, stderr: expect.stringMatching(/502 jokes.*openmic corpus reembed/) });
  expect(creator.endpoint.requests.find(({ name }) => name === 'scores')?.prompt).toContain(penguin);

  creator.embedded.length = 0;
  creator.gate = (_, embedded) => embedded < 199;
  expect(await creator.run(['corpus', 'reembed', '--drop-old'], { env })).toMatchObject({ code: 1 });
  expect((await corpus(creator, 'stats')).models).toEqual([
    { name: 'scripted-embedding', jokes: 502 },
    { name: 'newer', jokes: 199 },
  ]);
  creator.gate = () => true;
  expect(await corpus(creator, 'reembed --drop-old', env)).toMatchObject({
    embedded: 303,
    droppedModels: ['scripted-embedding'],
  });
  expect(await corpus(creator, 'stats')).toMatchObject({
    jokes: 503,
    models: [{ name: 'newer', jokes: 502 }],
  });
});
