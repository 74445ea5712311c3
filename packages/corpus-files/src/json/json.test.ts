import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { jokes, read, reasonsOf, textsOf } from '../test-files.ts';
import { readJsonValues } from './json-values.ts';

const [a, b, c, d] = jokes;
const records = jokes.map((content, id) => ({ id, content, author: { name: '张三' }, tags: ['生活'] }));
const lines = (values: readonly unknown[]): string =>
  values.map((value) => `${JSON.stringify(value)}\n`).join('');

test.each<[string, unknown]>([
  ['a list of texts', jokes],
  ['a list of records', records],
  ['a wrapper', { code: 0, message: '请求成功，以下是全部数据。', result: { list: records } }],
  [
    'a wrapper whose list is called content',
    { description: '这是一本很好笑的书，请慢慢看。', content: records },
  ],
  ['lists by category', { 职场: [a, b], 生活: [c, d] }],
  [
    'chapters',
    [
      { name: '上', jokes: [a, b] },
      { name: '下', jokes: [c, d] },
    ],
  ],
  [
    'categories with Chinese names',
    [
      { 分类: '上', 笑话: [a, b] },
      { 分类: '下', 段子: [c, d] },
    ],
  ],
  ['a category whose content is jokes', [{ category: '生活', content: jokes }]],
  ['records by id', Object.fromEntries(records.map((record) => [`j${record.id}`, record]))],
  ['texts by title', { 工资: a, 熬夜: b, 成年: c, 租房: d }],
  [
    'an unknown field',
    jokes.map((nr, id) => ({ id, nr, url: `https://example.com/jokes/of/the/day/${id}` })),
  ],
  ['a nested field', jokes.map((text) => ({ row: { text } }))],
  [
    'records with comments',
    jokes.map((text) => ({ text, comments: [{ text: '这个笑话我昨天刚听过，不好笑。' }] })),
  ],
  ['records of two shapes', [{ text: a }, { content: b }, { joke: c }, { text: d }]],
  ['rows', [['id', 'text'], ...jokes.entries()]],
  ['columns', { title: { 0: '甲', 1: '乙', 2: '丙', 3: '丁' }, text: Object.fromEntries(jokes.entries()) }],
  [
    'chats',
    jokes.map((content) => ({
      messages: [
        { role: 'user', content: '讲个笑话吧，好吗？' },
        { role: 'assistant', content },
      ],
    })),
  ],
])('finds the jokes in %s', async (_, value) => {
  expect(textsOf(await read('a.json', JSON.stringify(value, null, 1)))).toEqual(jokes);
});

test('reads JSON Lines under any name, and places each by its line', async () => {
  const found = await read('a.txt', lines(records).replace('\n', '\n\n'));
  expect(textsOf(found)).toEqual(jokes);
  expect(found[1]?.place.at).toBe('line 3, content');
});

test('pairs each title of a book with the joke after it', async () => {
  const book = {
    name: '笑话集',
    articles: [{ title: '上卷', content: ['涨薪', a, '早睡', `${b}\u3000\u3000成年`, c, '租房', d] }],
  };
  expect(await read('a.json', JSON.stringify(book))).toMatchObject([
    { title: '涨薪', text: a, place: { at: 'articles[0].content[1]' } },
    { title: '早睡', text: b },
    { title: '成年', text: c },
    { title: '租房', text: d },
  ]);
});

test('joins the lines of one joke', async () => {
  const value = [{ title: '请假', content: ['我：能请假吗？', '老板：能，请问。'] }];
  expect(await read('a.json', JSON.stringify(value))).toMatchObject([
    { title: '请假', text: '我：能请假吗？\n老板：能，请问。' },
  ]);
});

test('parts the texts of a record when told to', async () => {
  const content = JSON.stringify([{ content: [a, b] }]);
  expect(textsOf(await read('a.json', content))).toEqual([`${a}\n${b}`]);
  expect(textsOf(await read('a.json', content, { split: 'line' }))).toEqual([a, b]);
});

test('keeps the setup of each two-part joke, whatever the other records are', async () => {
  const [setup, end] = ['什么会越开越困？', '周会。'];
  const mixed = lines([{ joke: a }, { setup, delivery: end }, { joke: '', setup, punchline: end }]);
  expect(textsOf(await read('a.jsonl', mixed))).toEqual([a, `${setup}\n${end}`, `${setup}\n${end}`]);
  expect(textsOf(await read('a.jsonl', lines([{ title: setup, body: end }])))).toEqual([`${setup}\n${end}`]);
});

test("takes the joke from each of CFunSet's kinds of record", async () => {
  const judge = '以下是一段文本，请分析它是否具有幽默性。';
  const finish = '我将给你笑话的第一句话，请补全。';
  const found = await read(
    'a.json',
    JSON.stringify(
      [
        ['请解释这个笑话。', a, '因为它出人意料，所以好笑。'],
        ['生成一个关键词为工资的笑话', '', a],
        [finish, b.slice(0, 8), b.slice(8)],
        [finish, c.slice(0, 9), c],
        [judge, d, '幽默'],
        [judge, '今天下午三点开会，请准时。', '不幽默'],
        ['生成一个主题为天气的笑话', '', null],
      ].map(([instruction, input, output]) => ({ instruction, input, output })),
    ),
  );
  expect(textsOf(found)).toEqual(jokes);
  expect(reasonsOf(found)).toEqual(['not-a-joke', 'not-a-joke', 'empty']);
});

test('streams a large list inside a wrapper, with every record in its place', async () => {
  const data = Array.from({ length: 3000 }, (_, id) => ({ text: `${id}${a}`, padding: '0'.repeat(400) }));
  const found = await read('a.json', JSON.stringify({ about: '这是一份很大的文件，请耐心等待。', data }));
  expect(found.map(({ place }) => place.at)).toEqual(data.map((_, index) => `data[${index}].text`));
});

test('takes --column where two fields could be the joke', async () => {
  const content = lines([
    { one: a, two: b },
    { one: c, two: d },
  ]);
  await expect(read('a.jsonl', content)).rejects.toThrow(/line 1: .*"one".*"two"/);
  expect(textsOf(await read('a.jsonl', content, { column: 'two' }))).toEqual([b, d]);
  await expect(read('a.jsonl', content, { column: 'three' })).rejects.toThrow('no column "three"');
});

test.each([
  ['a missing comma', `[\n"${a}"\n"${b}"]`, 'line 3'],
  ['a file that is cut short', `[\n{"text":"${a}"},\n{"text":`, 'line 3'],
  ['an unclosed string', `{"text":"${a}"}\n{"text":"${b}}\n{"text":"${c}"}`, 'line 2'],
  ['single quotes', `[\n{'text': 1}]`, 'line 2'],
  ['endless nesting', '['.repeat(5000), 'line 1'],
])('names the file and the line of %s', async (_, content, line) => {
  await expect(read('a.json', content)).rejects.toMatchObject({
    code: 'bad-input',
    message: expect.stringContaining(`a.json, ${line} `),
  });
});

test('parses what JSON.parse does, wherever the pieces are cut', async () => {
  await fc.assert(
    fc.asyncProperty(fc.json(), fc.integer({ min: 1, max: 9 }), async (json, size) => {
      async function* pieces(): AsyncIterable<string> {
        for (let at = 0; at < json.length; at += size) yield json.slice(at, at + size);
      }
      const values = await Array.fromAsync(readJsonValues(pieces(), 'a.json'));
      expect(values.map(({ value }) => JSON.stringify(value))).toEqual([JSON.stringify(JSON.parse(json))]);
    }),
    { seed: 1 },
  );
});
