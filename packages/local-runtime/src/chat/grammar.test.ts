import { getLlama, LlamaLogLevel } from 'node-llama-cpp';
import { afterAll, expect, test } from 'vitest';
import { z } from 'zod';
import { grammarFor } from './grammar.ts';

const llama = await getLlama({ gpu: false, build: 'never', logLevel: LlamaLogLevel.disabled });
afterAll(() => llama.dispose());

const tree = z.object({
  get children() {
    return z.array(tree);
  },
});

test.each<[string, z.ZodType, string[], string[]]>([
  [
    'compact objects',
    z.object({ 甲: z.boolean(), b: z.null() }),
    ['{"甲":true,"b":null}'],
    ['{"甲": true,"b":null}', '{"甲":true}'],
  ],
  ['text', z.string(), ['"他说\\"好\\"😀\\n"'], ['"\\u4f60"', '"甲\n"', '"甲”}"']],
  ['text lengths', z.string().min(2).max(3), ['"你好"', '"你好吗"'], ['"你"', '"你\\""', '"你好不好"']],
  [
    'patterns',
    z.string().regex(/^押金[一-龥0-9]{1,3}(，[一-龥]+){0,1}[。！]$/),
    ['"押金没了。"', '"押金3千，没了！"'],
    ['"押金。"', '"我的押金没了。"', '"押金没了，真的，没了。"', '"押金没了"'],
  ],
  ['any text, for a pattern that could leave the string', z.string().regex(/^[ -~]+$/), ['"甲"'], ['"a"b"']],
  ['any text, for an intricate pattern', z.string().regex(/^(?:甲|乙)+?$/), ['"丙"'], ['1']],
  ['very long text', z.string().max(5000), ['""', '"你好"'], ['1']],
  [
    'list lengths',
    z.array(z.int()).min(2).max(3),
    ['[1,2]', '[1,-2,3]'],
    ['[]', '[1]', '[1,2,3,4]', '[1,2,]'],
  ],
  ['lists of at most one', z.array(z.boolean()).max(1), ['[]', '[true]'], ['[true,true]']],
  ['empty lists', z.array(z.string()).max(0), ['[]'], ['[""]']],
  ['enums', z.enum(['谐音', 'a"b']), ['"谐音"', '"a\\"b"'], ['"反转"']],
  ['integer ranges', z.int().gt(0).max(10), ['1', '10'], ['0', '11', '1.5', '-1']],
  ['number ranges', z.number().min(0).max(1), ['0', '0.75', '1', '1.0'], ['1.5', '-0.1']],
  ['unions', z.union([z.literal(3), z.string()]).nullable(), ['3', '"三"', 'null'], ['4']],
  ['tuples', z.tuple([z.int(), z.string()]), ['[1,"甲"]'], ['["甲",1]']],
  ['records', z.record(z.string(), z.boolean()), ['{}', '{"甲":true,"乙":false}'], ['{"甲":1}']],
  ['references', tree, ['{"children":[{"children":[]}]}'], ['{"children":[{}]}']],
])('llama.cpp holds a reply to %s', async (_kind, schema, accepted, refused) => {
  // The library's matcher is not part of its typed API.
  const grammar: any = await llama.createGrammar({ grammar: grammarFor(z.toJSONSchema(schema)) });
  expect([...accepted, ...refused].filter((text) => grammar._testText(text))).toEqual(accepted);
});
