import { describe, expect, test } from 'vitest';
import { encode, jokes, read, reasonsOf, textsOf } from '../test-files.ts';

const [a, b, c, d] = jokes;
const talks = jokes.map((joke) => joke.replace('，', '，\n'));
const chats = Array.from({ length: 12 }, (_, index) => `甲：第${index}回了吧？\n乙：哪有！`);
const numbered = (texts: readonly string[], mark: (number: number) => string): string[] =>
  texts.map((text, index) => mark(index + 1) + text);
const dotted = (number: number): string => `${number}. `;
const bare = ['我的存款很有安全距离', a, '闹钟是我唯一的追求者', b];

describe('plain text', () => {
  test.each<[string, string, readonly string[]]>([
    ['one joke a line', jokes.join('\n'), jokes],
    ['a title above one joke a line', `笑话大全\n\n${jokes.join('\n')}`, jokes],
    ['a stray blank line', `${a}\n \n${[b, c, d, a, b].join('\n')}`, [a, b, c, d, a, b]],
    ['blank lines between jokes', talks.join('\n\n'), talks],
    ['blank lines between one-liners', jokes.join('\n\n'), jokes],
    ['rules between jokes', talks.join('\n\n-----\n\n'), talks],
    ['numbers', numbered(jokes, (number) => `${number}. `).join('\n'), jokes],
    [
      'numbers on jokes of several lines',
      `精选\n${numbered(talks, (number) => `${number}、`).join('\n')}`,
      talks,
    ],
    ['numbers on lines of their own', numbered(talks, (number) => `【${number}】\n`).join('\n\n'), talks],
    ['bullets under a heading', `# 笑话\n\n${numbered(jokes, () => '- ').join('\n')}`, jokes],
    [
      'a joke that opens with a number',
      `3.5元一斤的苹果，我砍到了4元。\n${a}`,
      ['3.5元一斤的苹果，我砍到了4元。', a],
    ],
    [
      'one ASCII comma in each joke',
      jokes.map((joke) => joke.replace('，', ',')).join('\n'),
      jokes.map((joke) => joke.replace('，', ',')),
    ],
    ['indented lines', talks.map((talk) => talk.replaceAll(/^/gm, '\t')).join('\n\n'), talks],
    ['many short dialogues between rules', chats.join('\n---\n'), chats],
    ['a single dialogue', '我：能请假吗？\n老板：能，请问。', ['我：能请假吗？\n老板：能，请问。']],
    [
      'exchanges on one line each',
      '我：在吗？他：不在。\n我：吃吗？他：你请？',
      ['我：在吗？他：不在。', '我：吃吗？他：你请？'],
    ],
    [
      'lines of which some open with a speaker',
      [`小王：${a}`, b, `小李：${c}`, d].join('\n'),
      [`小王：${a}`, b, `小李：${c}`, d],
    ],
    ['categories over one joke a line', `上班\n${a}\n${b}\n${c}\n\n居家\n${d}\n${a}\n${b}`, [...jokes, a, b]],
    [
      'headings over one joke a line',
      ['## 上班', a, b, c, '## 居家', d, a, b].join('\n\n'),
      [...jokes, a, b],
    ],
    [
      'headings over jokes of several lines',
      ['# 集', '## 上', ...talks.toSpliced(2, 0, '## 下')].join('\n\n'),
      talks,
    ],
    ['jokes with no punctuation between others', bare.join('\n'), bare],
    [
      'numbers that start again',
      [1, 2, 3].flatMap(() => numbered(talks, dotted)).join('\n'),
      [...talks, ...talks, ...talks],
    ],
    [
      'numbers that start again under a category',
      ['上篇', ...numbered(talks, dotted), '下篇', ...numbered(talks, dotted)].join('\n'),
      [...talks, ...talks],
    ],
    [
      'numbers that jump',
      numbered(talks, (number) => dotted(number > 2 ? number + 40 : number)).join('\n'),
      talks,
    ],
    ["a spreadsheet's single column", talks.map((talk) => `"${talk}"`).join('\n'), talks],
  ])('reads %s', async (_, content, expected) => {
    expect(textsOf(await read('a.txt', content))).toEqual(expected);
  });

  test('leaves a list inside a numbered joke', async () => {
    const plan = '我的新年计划如下：\n1、攒钱。\n2、算了。';
    expect(
      textsOf(await read('a.txt', numbered([plan, ...talks], (number) => `${number}、`).join('\n\n'))),
    ).toEqual([plan, ...talks]);
  });

  test.each([0, 2, 3])('leaves a list that outruns the count inside numbered joke %i', async (at) => {
    const plan = `我的存钱计划\n${numbered(['戒奶茶。', '戒外卖。', '戒打车。', '戒网购。', '戒不掉。', '戒计划。'], dotted).join('\n')}`;
    const all = talks.toSpliced(at, 0, plan);
    expect(textsOf(await read('a.txt', numbered(all, dotted).join('\n')))).toEqual(all);
  });

  test('leaves a terse list inside the last numbered joke', async () => {
    const all = [...talks, '我的存钱计划\n1. 戒奶茶。\n2. 戒计划。'];
    expect(textsOf(await read('a.txt', numbered(all, dotted).join('\n')))).toEqual(all);
  });

  test('follows numbers that start again beyond the lines that chose the layout', async () => {
    const part = Array.from({ length: 300 }, () => talks).flat();
    const content = [...numbered(part, dotted), ...numbered(part, dotted)].join('\n');
    expect(textsOf(await read('a.txt', content))).toEqual([...part, ...part]);
  });

  test.each([
    ['line', `${a}\n${b}\n\n${c}\n${d}`, jokes],
    ['blank', `${jokes.join('\n')}\n\n${a}`, [jokes.join('\n'), a]],
    ['number', `${a}\n1. ${b}\n${c}\n2. ${d}`, [a, `${b}\n${c}`, d]],
  ] as const)('splits by %s when told to', async (split, content, expected) => {
    expect(textsOf(await read('a.txt', content, { split }))).toEqual(expected);
    expect(textsOf(await read('a.txt', content))).not.toEqual(expected);
  });

  test('keeps the titles of blocks apart', async () => {
    expect(await read('a.txt', `涨薪\n${a}\n\n早睡\n${b}\n`)).toMatchObject([
      { title: '涨薪', text: a },
      { title: '早睡', text: b },
    ]);
  });

  test.each([
    ['甲：', '乙：'],
    ['0:', '1:'],
    ['', ''],
  ])('points a crosstalk script marked %j to corpus convert', async (lead, partner) => {
    const script = Array.from(
      { length: 12 },
      (_, index) => `${lead}${jokes[index % 4]}\n${partner}是吗？`,
    ).join('\n');
    await expect(read('a.txt', script)).rejects.toMatchObject({
      code: 'bad-input',
      hint: expect.stringContaining('corpus convert'),
    });
  });

  test('cleans markup and invisible characters, and gives Simplified script', async () => {
    const content = JSON.stringify([
      '<p>老闆說：\u200b&quot;加班嗎&quot;<br/>我說 1<2</p>',
      '他问：     你好吗？\0',
    ]);
    expect(textsOf(await read('a.json', content))).toEqual([
      '老板说："加班吗"\n我说 1<2',
      '他问：\n你好吗？',
    ]);
  });
});

describe('encodings', () => {
  const text = jokes.join('\r\n');
  const traditional = '醫生讓我少熬夜，我說好，從此改成了早上六點才睡。';

  test.each<[string, Buffer, readonly string[]]>([
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`), jokes],
    ['UTF-16LE with a mark', Buffer.from(`\uFEFF${text}`, 'utf16le'), jokes],
    ['UTF-16LE', Buffer.from(text, 'utf16le'), jokes],
    ['UTF-16BE', Buffer.from(text, 'utf16le').swap16(), jokes],
    ['GB18030', encode(text, 'gb18030'), jokes],
    ['Big5', encode(traditional, 'big5'), [b]],
  ])('detects %s', async (_, bytes, expected) => {
    expect(textsOf(await read('a.txt', bytes))).toEqual(expected);
  });

  test('waits for the first Chinese in a file that opens with much ASCII', async () => {
    const content = JSON.stringify({ padding: '0'.repeat(200_000), jokes });
    expect(textsOf(await read('a.json', encode(content, 'gb18030')))).toEqual(jokes);
  });

  test('obeys a named encoding, and says when it is wrong', async () => {
    const bytes = encode(traditional, 'big5');
    expect(textsOf(await read('a.txt', bytes, { encoding: 'cp950' }))).toEqual([b]);
    await expect(read('a.txt', bytes, { encoding: 'utf-8' })).rejects.toThrow('is not utf-8');
    await expect(read('a.txt', bytes, { encoding: 'morse' })).rejects.toThrow('not an encoding');
  });

  test('skips only the joke that has a damaged byte', async () => {
    const records = await read('a.txt', Buffer.concat([Buffer.from(`${text}\n${a}`), Buffer.of(0xff)]));
    expect([textsOf(records), reasonsOf(records)]).toEqual([jokes, ['damaged']]);
  });

  test.each<[string, Buffer | string, string]>([
    [
      'a binary file',
      Buffer.from(Array.from({ length: 5000 }, (_, index) => (index * 97) % 256)),
      'is a binary file',
    ],
    ['zeros', Buffer.alloc(100_000), 'is a binary file'],
    ['a PDF', '%PDF-1.7', 'is a PDF'],
    ['a web page', '<!DOCTYPE html><p>Sign in', 'is a web page'],
    ['garbled text', Buffer.from(text).toString('latin1'), 'is garbled'],
    ['an empty file', '', 'is empty'],
  ])('refuses %s by name', async (_, content, cause) => {
    await expect(read('a.csv', content)).rejects.toMatchObject({
      code: 'bad-input',
      message: expect.stringContaining(`a.csv ${cause}`),
    });
  });

  test('refuses a line with no end', async () => {
    await expect(read('a.txt', 'ha '.repeat(800_000))).rejects.toThrow('a.txt, line 1: one value runs past');
  });
});
