import { inspect } from 'node:util';
import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { createChatModel } from '../index.ts';
import type { Endpoint, Question } from '../index.ts';

const joke = '房东说押金就是给房子的份子钱';
const question = {
  name: 'joke',
  messages: [{ role: 'user' as const, content: `参考：${joke}\nAnswer with one line in json.` }],
  schema: z.object({ line: z.string() }),
  temperature: 0.1,
  maxTokens: 100,
};

const event = (data: unknown) => `data: ${JSON.stringify(data)}\n\n`;
const stream = (...chunks: unknown[]) =>
  new Response(`${chunks.map(event).join('')}data: [DONE]\n\n`, {
    headers: { 'content-type': 'text/event-stream' },
  });
const say = (content: string, finish_reason?: string) => ({
  choices: [{ delta: { content }, finish_reason }],
});
const good = (extra = {}) => stream(say('{"line":"好"}', 'stop'), { choices: [], ...extra });
const fail = (status: number, message: string, code?: string) =>
  Response.json({ error: { message, code } }, { status });

/** A provider that exists only as a function: no request leaves the process. */
function provider(answer: (body: any, count: number) => Response, changes: Partial<Endpoint> = {}) {
  const bodies: any[] = [];
  const headers: Headers[] = [];
  const endpoint: Endpoint = {
    baseUrl: 'http://provider.test/v1',
    model: 'm',
    async fetch(_url, init) {
      headers.push(new Headers(init!.headers));
      return answer(bodies[bodies.push(JSON.parse(init!.body as string)) - 1], bodies.length);
    },
    ...changes,
  };
  const ask = (more: Partial<Question<any>> = {}) => createChatModel(endpoint).ask({ ...question, ...more });
  return { ask, bodies, headers, formats: () => bodies.map((body) => body.response_format?.type) };
}

afterEach(() => vi.unstubAllEnvs());

test.each(['This response_format type is unavailable now', 'Bad request'])(
  'falls back to json_object once after "%s", remembers, and still validates',
  async (message) => {
    const { ask, formats } = provider((body, count) => {
      if (body.response_format.type === 'json_schema') return fail(400, message);
      return count === 2 ? stream(say('{"line":1}', 'stop')) : good();
    });
    expect([await ask(), await ask()]).toEqual([{ line: '好' }, { line: '好' }]);
    expect(formats()).toEqual(['json_schema', 'json_object', 'json_object', 'json_object']);
  },
);

test('steps down only once when parallel questions are rejected together', async () => {
  const { ask, formats } = provider((body) =>
    body.response_format?.type === 'json_schema' ? fail(400, 'no json_schema') : good(),
  );
  await Promise.all([ask(), ask(), ask()]);
  await ask();
  expect(formats().slice(3)).toEqual(Array(4).fill('json_object'));
});

test('goes on to plain text when no response format is taken', async () => {
  const { ask, formats } = provider((body) =>
    body.response_format ? fail(400, 'response_format is unknown') : good(),
  );
  await ask();
  await ask();
  expect(formats()).toEqual(['json_schema', 'json_object', undefined, undefined]);
});

test('learns nothing from a rejection that no fallback cures', async () => {
  let broken = true;
  const { ask, formats } = provider(() => (broken ? fail(400, 'Bad request') : good()));
  await expect(ask()).rejects.toMatchObject({ code: 'request-rejected' });
  broken = false;
  await ask();
  expect(formats().at(-1)).toBe('json_schema');
});

test('drops or swaps each parameter that is rejected by name, and remembers', async () => {
  const { ask, bodies } = provider((body) => {
    const name = ['temperature', 'max_tokens', 'stream_options', 'chat_template_kwargs'].find(
      (key) => key in body,
    );
    return name ? fail(400, `Unsupported parameter: '${name}'`) : good();
  });
  await ask();
  await ask();
  expect(bodies).toHaveLength(6);
  expect(bodies[5]).toMatchObject({
    max_completion_tokens: 100,
    stream: true,
    response_format: { type: 'json_schema' },
  });
});

test('folds the correction into the prompt for a template that needs alternating roles', async () => {
  const { ask, bodies } = provider((body, count) => {
    if (body.messages.length > 1) return fail(400, 'Conversation roles must alternate user/assistant');
    return count === 1 ? stream(say('{}', 'stop')) : good();
  });
  await ask();
  expect(bodies[2].messages[0].content).toMatch(/^参考.*缺少字段 line/s);
});

test.each([
  [
    'https://api.deepseek.com',
    'deepseek-v4',
    { thinking: { type: 'disabled' }, response_format: { type: 'json_object' } },
    'reasoning_effort',
  ],
  ['https://dashscope.aliyuncs.com/compatible-mode/v1', 'qwen-plus', { enable_thinking: false }, 'thinking'],
  [
    'http://ollama.test:11434/v1',
    'qwen3',
    { reasoning_effort: 'none', max_tokens: 100, temperature: 0.1 },
    'thinking',
  ],
  ['https://api.openai.com/v1', 'gpt-4o', { max_tokens: 100 }, 'reasoning_effort'],
  [
    'https://api.openai.com/v1',
    'gpt-5.2',
    { reasoning_effort: 'none', max_completion_tokens: 100 },
    'max_tokens',
  ],
  ['https://api.openai.com/v1', 'o4-mini', { max_completion_tokens: 8100 }, 'temperature'],
])('speaks to %s about %s in its own terms', async (baseUrl, model, expected, absent) => {
  const { ask, bodies } = provider(() => good(), { baseUrl, model });
  await ask();
  expect(bodies[0]).toMatchObject(expected);
  expect(bodies[0]).not.toHaveProperty(absent);
});

test.each([
  [400, 'Content Exists Risk', 'invalid_request_error', 'prompt-refused'],
  [400, 'Input data may contain something', 'data_inspection_failed', 'prompt-refused'],
  [402, 'Insufficient Balance', undefined, 'no-balance'],
  [400, 'Access denied, please make sure your account is in good standing.', 'Arrearage', 'no-balance'],
  [429, 'You exceeded your current quota', 'insufficient_quota', 'no-balance'],
  [401, 'Incorrect API key provided', undefined, 'wrong-key'],
  [400, 'Too long', 'context_length_exceeded', 'context-overflow'],
  [400, 'the request exceeds the available context size', undefined, 'context-overflow'],
  [400, 'Range of input length should be [1, 30720]', undefined, 'context-overflow'],
  [404, 'The model `m` does not exist.', undefined, 'unknown-model'],
  [400, 'Model Not Exist', undefined, 'unknown-model'],
  [404, 'Not Found', undefined, 'wrong-address'],
])('sends nothing more after %i %s', async (status, message, code, expected) => {
  const { ask, bodies } = provider(() => fail(status, message, code));
  await expect(ask()).rejects.toMatchObject({ code: expected, retryable: false });
  expect(bodies).toHaveLength(1);
});

test.each([
  () => stream(say('{"li'), { error: { code: 'data_inspection_failed', message: 'Output data' } }),
  () => stream(say('{"li', 'content_filter')),
  () => stream({ choices: [{ delta: { refusal: 'I cannot.' }, finish_reason: 'stop' }] }),
])('reports a refusal in mid-stream, case %#', async (answer) => {
  const { ask, bodies } = provider(answer);
  await expect(ask()).rejects.toMatchObject({ code: 'prompt-refused' });
  expect(bodies).toHaveLength(1);
});

test('keeps the key and an echoed prompt out of errors', async () => {
  const apiKey = 'sk-0123456789abcdef';
  const escaped = joke.replaceAll(/./g, (character) => `\\u${character.charCodeAt(0).toString(16)}`);
  const { ask } = provider(
    (body) => fail(418, `Odd input ${escaped} ${body.messages[0].content} for ${apiKey}`),
    { apiKey },
  );
  const shown = inspect(await ask().catch((error: unknown) => error));
  expect(shown).toContain('Odd input');
  expect(shown).not.toMatch(/押金|u62bc|one line|0123456789/);
});

test('takes no key or header from the environment', async () => {
  for (const name of ['OPENAI_API_KEY', 'OPENAI_ADMIN_KEY', 'OPENAI_ORG_ID', 'OPENAI_PROJECT_ID'])
    vi.stubEnv(name, 'leaked');
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'Authorization: leaked\nX-Team: leaked');
  const [keyless, keyed] = [provider(() => good()), provider(() => good(), { apiKey: 'own-key' })];
  await Promise.all([keyless.ask(), keyed.ask()]);
  expect(keyless.headers[0]!.get('authorization')).toBeNull();
  expect(keyed.headers[0]!.get('authorization')).toBe('Bearer own-key');
  expect([...keyless.headers[0]!, ...keyed.headers[0]!].join()).not.toContain('leaked');
});

test('accepts plain JSON for a stream, and estimates the tokens it does not count', async () => {
  const onUsage = vi.fn();
  const whole = { choices: [{ message: { content: '{"line":"好"}' }, finish_reason: 'stop' }] };
  expect(await provider(() => new Response(`\n\n${JSON.stringify(whole)}`)).ask({ onUsage })).toEqual({
    line: '好',
  });
  expect(onUsage.mock.calls[0]![0]).toMatchObject({ estimated: true, inputTokens: 26, outputTokens: 4 });
});

test.each([{ prompt_tokens_details: { cached_tokens: 64 } }, { prompt_cache_hit_tokens: 64 }])(
  'reads cached tokens from %j',
  async (cached) => {
    const onUsage = vi.fn();
    await provider(() => good({ usage: { prompt_tokens: 90, completion_tokens: 7, ...cached } })).ask({
      onUsage,
    });
    expect(onUsage.mock.calls[0]![0]).toMatchObject({
      inputTokens: 90,
      cachedTokens: 64,
      outputTokens: 7,
      estimated: false,
    });
  },
);

test('hides reasoning, and leaves room for it once it has appeared', async () => {
  const onText = vi.fn();
  const thinking = { choices: [{ delta: { reasoning_content: '想一想' }, finish_reason: 'length' }] };
  const { ask, bodies } = provider((_body, count) =>
    count === 1
      ? stream(thinking)
      : stream(say('<thi'), say('nk>{草稿}</th'), say('ink>{"line":"好"}', 'stop')),
  );
  await ask({ onText });
  expect(onText.mock.calls.join('')).toBe('{"line":"好"}');
  expect(bodies[1].max_tokens).toBeGreaterThan(8000);
});

test('hangs up on an endless repetition and asks again', async () => {
  const cancel = vi.fn();
  const endless = new ReadableStream({
    pull: (out) => out.enqueue(Buffer.from(event(say('真的太难了')))),
    cancel,
  });
  const { ask } = provider((_body, count) =>
    count === 1 ? new Response(endless, { headers: { 'content-type': 'text/event-stream' } }) : good(),
  );
  expect(await ask()).toEqual({ line: '好' });
  expect(cancel).toHaveBeenCalled();
});

test('notices when Ollama has dropped part of the prompt', async () => {
  const messages = [{ role: 'user' as const, content: joke.repeat(500) }];
  const reading = (prompt_tokens: number) =>
    provider(() =>
      good({ system_fingerprint: 'fp_ollama', usage: { prompt_tokens, completion_tokens: 5 } }),
    ).ask({ messages });
  await expect(reading(4096)).rejects.toMatchObject({ code: 'context-overflow' });
  await expect(reading(40)).rejects.toMatchObject({ code: 'context-overflow' });
  await expect(reading(4400)).resolves.toEqual({ line: '好' });
});
