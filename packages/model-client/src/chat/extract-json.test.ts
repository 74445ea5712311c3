import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { extractJson } from './extract-json.ts';
import { ThinkFilter } from './think-filter.ts';

test.each([
  ['好的，如下：\n{"line":"甲"}\n希望你喜欢！', '甲'],
  ['格式是 {line}：\n```json\n{"line":"甲"}\n```', '甲'],
  ['先想想 {草稿}</think>{"line":"甲"}', '甲'],
  ['{"line":"甲,}乙, ]",}', '甲,}乙, ]'],
  ['{"line":"甲\n乙"}', '甲\n乙'],
])('reads %j', (reply, line) => {
  expect(extractJson(reply, 'object')).toEqual({ line });
});

test.each([
  '{"line":"真的太难了',
  '{"line":"他说"}然后走了"}',
  '{"line":"甲","line":"乙"}',
  '{"line":"甲"}\n{"line":"乙"}',
  '{"line":"甲"},{"line":"乙',
  '{"lines":[{"line":"甲"}',
  '抱歉，我不能回答。',
])('refuses %j, where a repair would lose words', (reply) => {
  expect(extractJson(reply, 'object')).toBeUndefined();
});

const awkward = fc.string({
  unit: fc.constantFrom('好', '"', '\\', ',', '}', '{', ']', ':', '\n', '```', '<think>', '</think>'),
});

test('no text is changed on its way through a fence, a trailing comma and reasoning, however it is chunked', async () => {
  const property = fc.property(awkward, fc.integer({ min: 1, max: 9 }), (line, size) => {
    const reply = `<think>想 {"line":"草稿"}</think>\n\`\`\`json\n{"line":${JSON.stringify(line)},}\n\`\`\``;
    const filter = new ThinkFilter();
    let visible = '';
    for (let start = 0; start < reply.length; start += size)
      visible += filter.push(reply.slice(start, start + size));
    expect(visible).not.toContain('草稿');
    expect(extractJson(visible, 'object')).toEqual({ line });
  });
  await fc.assert(property, { seed: 7, numRuns: 500 });
});
