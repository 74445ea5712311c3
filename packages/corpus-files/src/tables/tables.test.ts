import { parquetWriteBuffer } from 'hyparquet-writer';
import { describe, expect, test } from 'vitest';
import { jokes, read, reasonsOf, textsOf, workbookOf } from '../test-files.ts';

const [a, b, c, d] = jokes;
const ratings = [4, 2, 4, 5];
const rows = jokes.map((joke, index) => [
  `J${index}`,
  `标题${'甲乙丙丁'[index]}`,
  '张三',
  joke,
  ratings[index] ?? 0,
]);
const header = ['ID', 'Title', 'Author', 'Content', 'Rating'];
const join = (table: unknown[][], separator = ','): string =>
  table.map((row) => `${row.join(separator)}\n`).join('');

describe('delimited text', () => {
  test.each<[string, string, string]>([
    ['commas', 'a.csv', join([header, ...rows])],
    ['tabs in a .txt', 'a.txt', join([header, ...rows], '\t')],
    ['semicolons', 'a.csv', join([header, ...rows], ';')],
    ['bars', 'a.txt', join([header, ...rows], '|')],
    ['a sep= line', 'a.csv', `sep=^\n${join([header, ...rows], '^')}`],
    [
      'title, empty and total rows',
      'a.csv',
      join([['笑话大全'], ['导出时间', '2024-01-01'], [], header, [',,'], ...rows, ['合计', '', '', '', 15]]),
    ],
    ['Traditional headings', 'a.csv', join([['編號', '標題', '作者', '內容', '好笑程度'], ...rows])],
    ['reversed columns', 'a.csv', join([header, ...rows].map((row) => row.toReversed()))],
    ['every cell quoted', 'a.csv', join([header, ...rows].map((row) => row.map((cell) => `"${cell}"`)))],
    [
      'every cell of a TSV quoted',
      'a.tsv',
      join(
        [header, ...rows].map((row) => row.map((cell) => `"${cell}"`)),
        '\t',
      ),
    ],
    ['old Mac line ends', 'a.csv', join([header, ...rows]).replaceAll('\n', '\r')],
  ])('keeps the joke, title and rating, and drops the author, with %s', async (_, name, content) => {
    const found = (await read(name, content)).filter(({ kind }) => kind === 'joke');
    expect(found).toEqual(
      rows.map(([, title, , text, rating]) => ({
        kind: 'joke',
        place: expect.anything(),
        source: name,
        title,
        text,
        rating,
      })),
    );
  });

  test.each<[string, string, string]>([
    ['no header', 'a.csv', join(rows)],
    ['no header, in a .txt', 'a.txt', join(rows, '\t')],
    ['unknown headings under a title', 'a.csv', join([['我的收藏'], ['k', 'bt', 'zz', 'nr', 'pf'], ...rows])],
    ['one column', 'a.csv', join(jokes.map((joke) => [joke]))],
    ['one column with a heading', 'a.txt', join([['笑话'], ...jokes.map((joke) => [joke])])],
    ['a row number before each joke', 'a.csv', join(jokes.map((joke, index) => [index + 1, joke]))],
    [
      'a longer explanation beside the joke',
      'a.csv',
      join([['text', '解析'], ...jokes.map((joke) => [joke, joke.repeat(4)])]),
    ],
  ])('finds the jokes with %s', async (_, name, content) => {
    expect(textsOf(await read(name, content))).toEqual(jokes);
  });

  test('reads cells of several lines, and counts rows as a spreadsheet does', async () => {
    const records = await read('a.csv', `id,text\r\n1,"他说:""好,行""\r\n${a}"\r\n2,\r\n3,${b}\r\n`);
    expect(records).toMatchObject([
      { text: `他说:"好,行"\n${a}`, place: { at: 'row 2' } },
      { reason: 'empty', place: { at: 'row 3' } },
      { text: b, place: { at: 'row 4' } },
    ]);
  });

  test("leaves an unquoted TSV's quotation marks in the jokes", async () => {
    const texts = [`"${a}`, `${b}"`, `"走吧"${c}`, d];
    expect(textsOf(await read('a.tsv', join([['id', 'text'], ...texts.entries()], '\t')))).toEqual(texts);
  });

  test('keeps a joke whole when its own commas were not quoted', async () => {
    const records = await read('a.csv', `id,text,score\n1,${a},3\n2,等等,${b},5\n3,${c},3\n`);
    expect(records[1]).toMatchObject({ text: `等等,${b}`, rating: 5 });
    expect(textsOf(await read('a.csv', `text\n喂,${a}\n喂,${b}\n`))).toEqual([`喂,${a}`, `喂,${b}`]);
  });

  test.each([',', '\t'])('an extra cell after %j does not put the author in the joke', async (separator) => {
    const table = [
      ['笑话', '作者'],
      [a, '张三'],
      [b, '李四', '转载'],
      ['闹钟是我唯一的追求者', '王五', '转载'],
      [c, '赵六'],
      [d, '孙七'],
    ];
    const records = await read('a.csv', join(table, separator));
    expect([textsOf(records), reasonsOf(records)]).toEqual([
      [a, c, d],
      ['damaged', 'damaged'],
    ]);
  });

  test('reports a first row that it only guessed to be the header', async () => {
    expect(await read('a.csv', `闹钟是我唯一的追求者\n${a}\n${b}\n`)).toMatchObject([
      { reason: 'heading', place: { at: 'row 1' } },
      { text: a },
      { text: b },
    ]);
  });

  test('takes titles for setups where many are questions, unless the column is named', async () => {
    const content = join([
      ['标题', '内容'],
      ['什么会越开越困？', '周会。'],
      ['涨薪', a],
    ]);
    expect(textsOf(await read('a.csv', content))).toEqual(['什么会越开越困？\n周会。', a]);
    expect(textsOf(await read('a.csv', content, { column: '内容' }))).toEqual(['周会。', a]);
    const rarely = join([['标题', '内容'], ['涨吗？', a], ...jokes.map((joke) => ['日常', joke])]);
    expect(textsOf(await read('a.csv', rarely))).toEqual([a, ...jokes]);
  });

  test('takes the pair in a row that has no joke', async () => {
    const content = `joke,setup,delivery\n${a},,\n,什么会越开越困？,周会。\n`;
    expect(textsOf(await read('a.csv', content))).toEqual([a, '什么会越开越困？\n周会。']);
  });

  test('joins a setup and its punchline', async () => {
    expect(textsOf(await read('a.csv', '问题,答案\n什么门永远关不上？,球门\n'))).toEqual([
      '什么门永远关不上？\n球门',
    ]);
  });

  test('stops at two likely columns, and takes either by name or number', async () => {
    const content = join([
      ['left', 'right'],
      [a, b],
      [c, d],
    ]);
    await expect(read('a.csv', content)).rejects.toMatchObject({
      code: 'bad-input',
      message: expect.stringMatching(/a\.csv, row 1: .*The columns are 1 \("left"\), 2 \("right"\)/),
      hint: expect.stringContaining('--column'),
    });
    expect(textsOf(await read('a.csv', content, { column: 'Right' }))).toEqual([b, d]);
    expect(textsOf(await read('a.csv', content, { column: '1' }))).toEqual([a, c]);
  });

  test('names a column that is missing', async () => {
    await expect(read('a.csv', join([header, ...rows]), { column: 'body' })).rejects.toThrow(
      'no column "body"',
    );
    await expect(read('a.csv', 'id,title,rating\n1,涨工资,4\n')).rejects.toThrow('no column holds jokes');
  });

  test('names the line of a quotation that is never closed', async () => {
    await expect(read('a.csv', `id,text\n1,"${a}\n${b}"\n2,"${c}`)).rejects.toThrow('a.csv, line 4');
  });

  test('reads quoted cells across the pieces of a large file', async () => {
    const texts = Array.from({ length: 3000 }, (_, index) => `${index}号说"好"\n${a}`);
    const content = join([
      ['text', 'id'],
      ...texts.map((text, index) => [`"${text.replaceAll('"', '""')}"`, index]),
    ]);
    expect(textsOf(await read('a.csv', content.replaceAll('\n', '\r\n')))).toEqual(texts);
  });
});

describe('workbooks', () => {
  test('reads every sheet of jokes and skips the others', async () => {
    const records = await read(
      'a.xlsx',
      workbookOf({
        说明: [['这份表格是从论坛上整理出来的，请勿转载。']],
        一: [[], ['', '内容', '评分'], ['', a, 4.5]],
        人数: [
          ['姓名', '条数'],
          ['张三', 2],
        ],
        二: [
          [7, b],
          [8, c],
        ],
      }),
    );
    expect(textsOf(records)).toEqual([a, b, c]);
    expect(reasonsOf(records)).toEqual(['not-a-joke', 'not-a-joke']);
    expect(records[1]).toMatchObject({ rating: 4.5, place: { at: 'sheet "一", row 3' } });
  });

  test('joins rich text, and leaves out phonetic guides and _x000D_', async () => {
    const rich = `<r><rPr><b/></rPr><t>${a}</t></r><r><t>_x000D_\n${b}</t></r><rPh><t>pin yin</t></rPh>`;
    expect(textsOf(await read('a.xlsx', workbookOf({ S: [['joke'], [rich]] })))).toEqual([`${a}\n${b}`]);
  });

  test('obeys the unpack limit', async () => {
    const workbook = workbookOf({ S: Array.from({ length: 200 }, () => [a]) });
    await expect(read('a.xlsx', workbook, { unpackLimit: 10_000 })).rejects.toThrow(
      'past the limit of 10 kB',
    );
  });

  test('names the part of a workbook that is damaged', async () => {
    await expect(read('a.xlsx', workbookOf({ S: [['<t>unclosed']] }))).rejects.toThrow(
      /a\.xlsx .*xl\/strings\.xml/,
    );
  });
});

test('reads Parquet across row groups, and refuses a cut one', async () => {
  const columnData = [
    { name: 'text', data: [...jokes] },
    { name: 'score', data: ratings.map(BigInt) },
  ];
  const bytes = new Uint8Array(parquetWriteBuffer({ columnData, rowGroupSize: 3 }));
  expect(await read('a.parquet', bytes)).toMatchObject(
    jokes.map((text, index) => ({ text, rating: ratings[index] })),
  );
  await expect(read('a.parquet', bytes.slice(0, -9))).rejects.toThrow('a.parquet is a damaged Parquet file');
});
