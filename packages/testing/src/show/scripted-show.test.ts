import { expect, test } from 'vitest';
import type { ChatRequest } from '../scripted-endpoint.ts';
import { scriptedShow, startScriptedShow } from './scripted-show.ts';

function question(name: string, prompt: string): ChatRequest {
  const schema = {
    type: 'object',
    properties: { lines: { type: 'array', minItems: 3, items: { type: 'string' } } },
  };
  const body = { messages: [{ content: prompt }], response_format: { json_schema: { name, schema } } };
  return { name, prompt, body, headers: {}, signal: new AbortController().signal };
}

test('a reply depends on the request and the seed, and not on what was asked before', async () => {
  const answer = scriptedShow();
  const [first, other] = [
    await answer(question('persona', '租房')),
    await answer(question('persona', '加班')),
  ];
  expect(other).not.toEqual(first);
  expect(await answer(question('persona', '租房'))).toEqual(first);
  expect(await scriptedShow()(question('persona', '加班'))).toEqual(other);
  expect(await scriptedShow({}, 'another')(question('persona', '租房'))).not.toEqual(first);
});

test('a surprise question is refused, and fails the test when the endpoint is disposed', async () => {
  const endpoint = await startScriptedShow();
  const response = await fetch(`${endpoint.baseUrl}/chat/completions`, {
    method: 'POST',
    body: JSON.stringify(question('encore', '再来一个').body),
  });
  expect(response.ok).toBe(false);
  await expect(endpoint[Symbol.asyncDispose]()).rejects.toThrow('did not expect the question encore');
});
