import { expect, test } from 'vitest';
import { inOrder, type RawReply, startScriptedShow } from '@openmic/testing';
import { apiKey, directing, make, startCreator } from './creator.ts';

const refusal = (status: number, message: string): RawReply => ({
  status,
  body: { error: { message } },
  headers: { 'retry-after-ms': '0' },
});

test.each([
  ['a wrong key', refusal(401, 'Authentication Fails'), 'wrong-key', 'did not accept the API key'],
  ['an empty balance', refusal(402, 'Insufficient Balance'), 'no-balance', 'no balance left'],
])('%s is named and not retried, and resume finishes once it is mended', async (_, reply, code, words) => {
  await using creator = await startCreator({ script: inOrder(() => reply) });
  const failed = await creator.run(make());
  expect(failed).toMatchObject({ code: 1, json: { status: 'failed', error: { code } } });
  expect(failed.stderr).toContain(words);
  expect(failed.stderr).toContain(`openmic resume ${failed.json.id}`);
  expect(creator.asked().slice(-2)).toEqual(['pitch', 'script']);

  const before = creator.asked().length;
  const resumed = await creator.run(['resume', failed.json.id, '--json']);
  expect(resumed).toMatchObject({ code: 0, json: { id: failed.json.id, status: 'approved' } });
  expect(resumed.json.error).toBeUndefined();
  expect(creator.asked().slice(before)).toEqual(['script', 'punchup', 'cues', 'verdict']);
});

test('a retrieved joke that the provider refuses is sent once, and the user learns which stage', async () => {
  await using creator = await startCreator({ scores: () => refusal(400, 'Content Exists Risk') });
  const { code, json, stderr } = await creator.run(make());
  expect(code).toBe(1);
  expect(json.error.code).toBe('prompt-refused');
  expect(stderr).toMatch(/The rag stage failed.*Content Exists Risk/);
  expect(creator.asked()).toEqual(['persona', ...directing, 'scores']);

  expect((await creator.run(['resume', json.id, '--json'])).json.status).toBe('approved');
  expect(creator.asked().filter((name) => name === 'scores')).toHaveLength(1);
});

test('an unreachable endpoint is named, and the show resumes on another', async () => {
  await using creator = await startCreator();
  const closed = await startScriptedShow();
  await closed[Symbol.asyncDispose]();
  const { code, json } = await creator.run(make(), { env: closed.env });
  expect(code).toBe(1);
  expect(json.error).toMatchObject({
    code: 'endpoint-unreachable',
    message: expect.stringContaining(new URL(closed.baseUrl).host),
  });
  expect((await creator.run(['resume', json.id, '--json'])).json.status).toBe('approved');
});

test('the key is sent, and is in no output or stored file even when the provider repeats it', async () => {
  const echo = (status: number) => () => refusal(status, `Something is wrong with ${apiKey}`);
  await using creator = await startCreator({
    outline: inOrder(echo(500)),
    verdict: inOrder(echo(409), echo(410)),
    probe: echo(410),
  });
  const failed = await creator.run(make('租房', '--debug'));
  expect(failed.stderr).toContain('Something is wrong with');
  const outcomes = [failed];
  for (const args of [['show', failed.json.id], ['list'], ['doctor'], ['resume', failed.json.id]])
    outcomes.push(await creator.run([...args, '--json', '--debug']));
  outcomes.push(await creator.run(make('租房', '--debug'), { env: { OPENAI_API_KEY: `${apiKey} x` } }));

  expect(creator.endpoint.requests[0]!.headers.authorization).toBe(`Bearer ${apiKey}`);
  expect(JSON.stringify(outcomes)).not.toContain(apiKey);
  const leaks = [...(await creator.files('.'))].filter(([, content]) => content.includes(apiKey));
  expect(leaks.map(([name]) => name)).toEqual([]);
});

test('a role with an endpoint of its own is asked there, without the shared key', async () => {
  await using creator = await startCreator();
  await using writer = await startScriptedShow();
  await creator.run(make(), {
    env: { OPENMIC_WRITER_BASE_URL: writer.baseUrl, OPENMIC_WRITER_MODEL: 'adapter' },
  });
  expect(writer.requests.map(({ name, body }) => `${name} ${body.model}`)).toEqual([
    'pitch adapter',
    'pitch adapter',
    'pitch adapter',
    'pitch adapter',
    'script adapter',
    'punchup adapter',
  ]);
  expect(JSON.stringify(writer.requests)).not.toContain(apiKey);
  expect(creator.asked()).not.toContain('script');
});

test('with no model named, the only one on offer is used', async () => {
  await using creator = await startCreator({}, { models: ['only'] });
  expect((await creator.run(make(), { env: { OPENMIC_MODEL: '' } })).code).toBe(0);
  expect(creator.endpoint.requests[0]!.body.model).toBe('only');
});

test('with no model named and several on offer, the user is asked to choose', async () => {
  await using creator = await startCreator({}, { models: ['first', 'second'] });
  const { json } = await creator.run(make(), { env: { OPENMIC_MODEL: '' } });
  expect(json.error.message).toMatch(/OPENMIC_MODEL is not set.*first, second/);
  expect(creator.asked()).toEqual([]);
});

test('the token ceiling stops a show until it is raised', async () => {
  await using creator = await startCreator();
  const { code, json } = await creator.run(make('租房', '--max-tokens', '1'));
  expect(code).toBe(1);
  expect(json.error).toMatchObject({ code: 'token-ceiling', hint: expect.stringContaining('--max-tokens') });
  expect((await creator.run(['resume', json.id])).code).toBe(1);
  expect(creator.asked()).toEqual(['persona']);
  expect((await creator.run(['resume', json.id, '--max-tokens', '100000'])).code).toBe(0);
});
