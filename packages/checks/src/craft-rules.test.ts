import { readFileSync } from 'node:fs';
import { parseMarkup, plainText } from '@openmic/markup';
import { describe, expect, test } from 'vitest';
import { checkSet, markedCallbacks } from './index.ts';

const found = (source: string) => checkSet(parseMarkup(source)).map(({ rule, line }) => `${rule} ${line}`);
const example = readFileSync(new URL('../../../examples/performance.txt', import.meta.url), 'utf8');

/** Lines of 20 characters that share none, each in the markup that `mark` gives it. */
function linesOf(count: number, mark: (text: string, line: number) => string): string {
  const text = (line: number) =>
    String.fromCodePoint(...Array.from({ length: 20 }, (_, at) => 0x5600 + line * 20 + at));
  return Array.from({ length: count }, (_, index) => mark(`${text(index)}。`, index + 1)).join('\n');
}
const laughEvery = (gap: number) => (text: string, line: number) =>
  line % gap === 0 ? `${text}[laughter]` : text;

test('the example is clean with its markup, without it, and with its callback unmarked', () => {
  expect(found(example)).toEqual([]);
  expect(found(plainText(parseMarkup(example)))).toEqual([]);
  expect(found(example.replace('[callback]', '[punchline]'))).toEqual([]);
});

describe('explained-joke', () => {
  const joke = '[punchline]房东说拎包入住，我去了，只放得下那个包。[laughter]';

  test.each([
    '这个笑话的笑点在于房子太小了。',
    '這個梗的意思是，房間很小。',
    '好笑的地方就在于，他说的是实话。',
    '之所以好笑，是因为包比人大。',
    '这是个谐音梗，因为两个字念起来一样。',
    '这里的“包”是双关。',
    '这里的“蕉绿”和“焦虑”谐音嘛。',
    '我来解释一下这个梗，就是屋子小。',
    '也就是说，这房子太小，只放得下一个包。',
  ])('finds %s', (line) => {
    expect(found(`${joke}\n${line}`)).toEqual(['explained-joke 2']);
  });

  test.each([
    '也就是说，我得住包里。',
    '[punchline]也就是说，放得下那个包，就放不下我。',
    '这是个谐音梗，扣钱。',
    '我妈不让我分梨，因为梨和离同音。',
    '更好笑的是，包还得交水电费。',
    '领导讲完还补一句：这个笑话的笑点在于他是领导。',
    '我爸说，这个梗的意思是让我搬回去。',
    '他的意思是让我别带人。',
    '这个段子是我在包里写的。',
  ])('allows %s', (line) => {
    expect(found(`${joke}\n${line}`)).toEqual([]);
  });
});

describe('written-register', () => {
  test.each([
    '随着城市化进程的加快，租房问题日益突出。',
    '综上所述，合租对青年群体产生了深远影响。',
    '然而，高昂的租金导致了生活质量的下降。',
    '與此同時，我也面臨諸多挑戰，壓力顯著增加。',
  ])('finds %s', (line) => {
    expect(found(`大家好。\n${line}\n我搬了。`)).toEqual(['written-register 2']);
  });

  test('finds single words only when they are a habit', () => {
    const lines = ['然而我没钱。', '因此我搬了家。', '此外我还丢了猫。', '与此同时我失业了。'];
    expect(found(lines.slice(1).join('\n'))).toEqual([]);
    expect(found(lines.join('\n'))).toHaveLength(4);
  });

  test.each([
    '综上所述，这碗我不洗。',
    '中介说：随着地铁的发展，本房源价值日益凸显。',
    '“然而，诸多问题不容忽视。”这是我的分手短信。',
    '我给猫写了份检讨。\n毋庸置疑，断粮造成了深远影响。',
    '[punchline]综上所述，袜子至关重要。',
    '这事自然而然就成了，原因此处不表。',
  ])('allows %j', (source) => {
    expect(found(source)).toEqual([]);
  });
});

describe('long-setup', () => {
  test.each([
    ['over lines', linesOf(10, (text, line) => (line === 1 || line === 10 ? `${text}（笑）` : text)), 2],
    ['in one line', `[setup]${linesOf(8, (text) => text).replaceAll('\n', '')}\n[punchline]没了。`, 1],
  ])('finds a wait %s, where it starts', (_, source, line) => {
    expect(found(source)).toEqual([`long-setup ${line}`]);
  });

  test('allows a story of half a minute', () => {
    expect(found(linesOf(7, laughEvery(7)))).toEqual([]);
  });
});

describe('low-density', () => {
  test('finds too few laughs, at the longest wait', () => {
    const source = linesOf(30, (text, line) => ([2, 4, 6].includes(line) ? `${text}[laughter]` : text));
    expect(found(source)).toEqual(['low-density 7']);
  });

  test('finds a thin set that has no long setup', () => {
    expect(found(linesOf(36, laughEvery(6)))).toEqual(['low-density 1']);
  });

  test('counts a punchline and its laughter once', () => {
    const source = linesOf(18, (text, line) => (line % 7 === 0 ? `[punchline]${text}\n[laughter]` : text));
    expect(found(source)).toEqual(['low-density 1']);
  });

  test.each([
    ['enough laughs', linesOf(30, laughEvery(3))],
    ['no markup', linesOf(40, (text) => text)],
    ['only pauses and applause', `${linesOf(40, (text) => `${text}[pause]`)}[applause]`],
  ])('allows a set with %s', (_, source) => {
    expect(found(source)).toEqual([]);
  });
});

describe('missing-callback', () => {
  const opening = '房东说这房子拎包入住。\n我养了一只猫，叫KPI。\n后来我就搬走了。\n';

  test.each(['还记得那只鹦鹉吗？', '所以我现在就是一个宇航员了。'])(
    'finds that %s calls back to nothing',
    (line) => {
      expect(found(`${opening}[callback]${line}`)).toEqual(['missing-callback 4']);
    },
  );

  test('finds a callback that comes before its plant', () => {
    expect(found(`[callback]拎包入住。\n${opening}`)).toEqual(['missing-callback 1']);
  });

  test.each([
    ['進了醫院，也是拎包入住。', '拎包入住', 1],
    ['猫倒是胖了。', '猫', 2],
    ['今年kpi跑了。', 'kpi', 2],
  ])('traces %s', (line, words, plantLine) => {
    const source = `${opening}[callback]${line}`;
    expect(found(source)).toEqual([]);
    expect(markedCallbacks(parseMarkup(source))).toEqual([
      { words, plantLine, landLine: 4, linesApart: 4 - plantLine },
    ]);
  });

  test('finds a long marked-up set with no callback, and allows a short one', () => {
    const marked = (count: number) =>
      linesOf(count, (text, line) => (line % 2 === 0 ? `[punchline]${text}` : text));
    expect(found(marked(30))).toEqual(['missing-callback 30']);
    expect(found(marked(12))).toEqual([]);
  });

  test("traces the example's callback to where it is planted", () => {
    expect(markedCallbacks(parseMarkup(example))).toMatchObject([{ words: '未发现异常', plantLine: 6 }]);
  });
});
