import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { parseEnv } from 'node:util';
import { expect, test } from 'vitest';
import { apiKey, type Creator, make, startCreator } from './creator.ts';

/** Every preset is pointed at the scripted endpoint. */
function setup(creator: Creator, provider: string, flags: string[] = [], stdin = `${apiKey}\n`) {
  const args = ['setup', provider, '--base-url', creator.endpoint.baseUrl, '--key-stdin', '--json', ...flags];
  return creator.run(args, { stdin, env: unset });
}

const unset = { OPENAI_BASE_URL: undefined, OPENAI_API_KEY: undefined, OPENMIC_MODEL: undefined };
const saved = async () => parseEnv(await readFile('.env', 'utf8'));
const offered = [
  'other',
  'deepseek-v4-flash',
  'deepseek-chat',
  'qwen-max',
  'qwen-plus',
  'gpt-4.1',
  'qwen3:4b',
];

test.each([
  ['deepseek', { OPENMIC_MODEL: 'deepseek-v4-flash' }],
  ['DashScope', { OPENMIC_MODEL: 'qwen-plus' }],
  ['openai', { OPENMIC_MODEL: 'gpt-4.1' }],
  ['ollama', { OPENMIC_MODEL: 'qwen3:4b', OPENMIC_EFFORT: 'low' }],
])('setup %s tries and saves the best model that the server still lists', async (provider, variables) => {
  await using creator = await startCreator({}, { models: offered });
  const { code, stdout, stderr } = await setup(creator, provider);
  expect(code).toBe(0);
  expect(await saved()).toEqual({
    OPENAI_BASE_URL: creator.endpoint.baseUrl,
    OPENAI_API_KEY: apiKey,
    ...variables,
  });
  expect(creator.endpoint.requests).toMatchObject([
    {
      name: 'probe',
      body: { model: variables.OPENMIC_MODEL },
      headers: { authorization: `Bearer ${apiKey}` },
    },
  ]);
  expect(stdout + stderr).not.toContain(apiKey);
});

test('setup keeps the other lines of .env, makes it private, and make then uses it', async () => {
  await using creator = await startCreator();
  const others = '# mine\nOPENMIC_ROUNDS=2\n\nOTHER_TOOL="a b"\n';
  await writeFile('.env', `export OPENAI_API_KEY=old\n${others}`, { mode: 0o644 });
  await setup(creator, 'custom', ['--model', 'chosen']);
  const text = await readFile('.env', 'utf8');
  expect(text.startsWith(others)).toBe(true);
  expect((await stat('.env')).mode & 0o777).toBe(0o600);
  expect((await creator.run(make(), { env: unset })).stderr).toContain('Round 1/2');
  expect(creator.endpoint.requests.at(-1)).toMatchObject({
    body: { model: 'chosen' },
    headers: { authorization: `Bearer ${apiKey}` },
  });

  await creator.run(['setup', 'local']);
  expect(await readFile('.env', 'utf8')).toBe(others);
});

test('a provider that fails its trial changes nothing, unless the trial is skipped', async () => {
  await using creator = await startCreator({ probe: () => ({ status: 402, body: {} }) });
  await writeFile('.env', 'OPENMIC_ROUNDS=2\n');
  expect(await setup(creator, 'deepseek')).toMatchObject({
    code: 1,
    json: { error: { code: 'no-balance' } },
  });
  expect(await saved()).toEqual({ OPENMIC_ROUNDS: '2' });
  expect((await setup(creator, 'deepseek', ['--no-check'])).code).toBe(0);
  expect(creator.asked()).toEqual(['probe']);
});

test('setup mends settings that stop every other command', async () => {
  await using creator = await startCreator();
  await writeFile('.env', 'OPENAI_BASE_URL=somewhere\n');
  expect((await creator.run(['list'], { env: unset })).code).toBe(2);
  expect((await setup(creator, 'custom')).code).toBe(0);
  expect((await creator.run(['list'], { env: unset })).code).toBe(0);
});

test('setup warns of settings that outrank what it saved', async () => {
  await using creator = await startCreator();
  const { stderr } = await creator.run(['setup', 'local'], { env: { OPENMIC_QA_MODEL: 'judge' } });
  expect(stderr).toContain('unset OPENAI_BASE_URL');
  expect(stderr).toContain('OPENMIC_QA_MODEL is set');
});

test('setup says what it lacks: a key, a model, or a place to save', async () => {
  await using creator = await startCreator({}, { models: ['first', 'second'] });
  const refusal = (cause: RegExp) => ({ code: 2, stderr: expect.stringMatching(cause) });
  expect(await setup(creator, 'deepseek', [], '')).toMatchObject(refusal(/needs an API key/));
  expect(await setup(creator, 'custom')).toMatchObject(refusal(/--model.*first, second/));
  await mkdir('.env');
  expect(await setup(creator, 'custom', ['--model', 'first'])).toMatchObject(refusal(/is a folder/));
});

test('doctor uses each endpoint once', async () => {
  await using creator = await startCreator();
  const { code, json } = await creator.run(['doctor', '--json']);
  expect([code, json.ok]).toEqual([0, true]);
  expect(json.checks.filter(({ name }: { name: string }) => name.endsWith('endpoint'))).toMatchObject(
    ['chat', 'embedding', 'speech'].map((job) => ({ name: `${job} endpoint`, status: 'ok' })),
  );
  expect(creator.asked()).toEqual(['probe']);
});

test('doctor fails on a wrong key and says how to mend it', async () => {
  await using creator = await startCreator({ probe: () => ({ status: 401, body: {} }) });
  expect(await creator.run(['doctor'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/failed +chat endpoint .*API key.*\n.*openmic setup/),
  });
});

test('doctor reports local models that are not fetched yet, and fetches nothing', async () => {
  await using creator = await startCreator();
  const env = { ...unset, OPENMIC_EMBEDDING_MODEL: '', OPENMIC_SPEECH_MODEL: '' };
  const { code, stdout } = await creator.run(['doctor'], { env });
  expect(code).toBe(0);
  expect(stdout).toMatch(/warning +chat model +not fetched yet\n.*openmic models pull/);
  expect([...(await creator.files('.')).keys()].filter((name) => !name.startsWith('home/'))).toEqual([]);
});
