import { parseMarkup } from '@openmic/markup';
import { describe, expect, test } from 'vitest';
import { type CheckOptions, checkSet } from './index.ts';

const check = (source: string, options?: CheckOptions) => checkSet(parseMarkup(source), options);
const found = (source: string, options?: CheckOptions) =>
  check(source, options).map(({ rule, line }) => `${rule} ${line}`);

/** Lines of 20 characters, no two alike. */
function setOf(characters: number): string {
  const text = Array.from({ length: characters }, (_, index) => String.fromCodePoint(0x4e00 + index)).join(
    '',
  );
  return text.replaceAll(/.{20}/g, '$&。\n');
}

describe('length', () => {
  const range = { minSeconds: 180, maxSeconds: 300 };

  test('is not checked without a range', () => {
    expect(found('好。')).toEqual([]);
  });

  test.each([
    [300, /Add about (\d+) characters/, 1],
    [1800, /Cut about (\d+) characters/, -1],
  ])('gives a set of %i characters advice that brings it into range', (characters, advice, sign) => {
    const findings = check(setOf(characters), range);
    expect(findings).toMatchObject([{ rule: 'length', line: 0 }]);
    const change = Number(advice.exec(findings[0]!.message)![1]);
    expect(found(setOf(characters + sign * change), range)).toEqual([]);
  });

  test('counts pauses, and takes either bound alone', () => {
    expect(found('好。[pause 20s]', { maxSeconds: 10 })).toEqual(['length 0']);
    expect(found('好。[pause 20s]', { minSeconds: 10 })).toEqual([]);
  });
});

describe('taboo', () => {
  test.each([
    ['我的房東來了。', '房东'],
    ['我的房东来了。', ' 房東 '],
    ['今年的ＫＰＩ。', 'kpi'],
    ['我的房[emphasis]东[/emphasis]。', '房东'],
    ['[filler 卧槽]来了。', '卧槽'],
    ['我学C++。', 'c++'],
  ])('finds in %s the term %j', (line, term) => {
    expect(found(`你好。\n${line}`, { avoid: [term, term] })).toEqual(['taboo 2']);
  });

  test.each([
    ['Wait一下。', 'AI'],
    ['花了19960。', '996'],
    ['先回房，东西别拿。', '房东'],
    ['## 房东\n你好。', '房东'],
    ['你好。', ' '],
    ['你好。', '.*'],
  ])('does not find in %j the term %j', (source, term) => {
    expect(found(source, { avoid: [term] })).toEqual([]);
  });
});

describe('repetition', () => {
  const line = '我每天早上六点起床去挤那趟永远挤不上的地铁。';

  test.each([
    ['within a line', `你好。\n${'真的太难了，'.repeat(8)}`],
    ['over lines', `你好。\n${'真的太难了。\n'.repeat(8)}`],
    ['of a whole sentence', `你好。\n${`${line}\n`.repeat(4)}`],
  ])('finds a loop %s, once', (_, source) => {
    expect(found(source)).toEqual(['repetition 2']);
  });

  test('finds a line that nearly repeats an earlier one, and names it', () => {
    const long = `${line}到了公司才发现今天是星期六。`;
    const findings = check(
      `${long}\n然后呢。\n${long.replace('才', '就')}\n后来我就把工作辞了，专门在家里研究地铁时刻表。`,
    );
    expect(findings).toMatchObject([
      { rule: 'repetition', line: 3, message: expect.stringContaining('line 1') },
    ]);
  });

  test('finds a copied line unless it is a callback', () => {
    const rest =
      '\n后来我就把工作辞了，专门在家里研究地铁时刻表。\n还是没挤上。\n车倒是认全了。\n人也瘦了。\n谢谢。';
    expect(found(`${line}\n然后呢。\n${line}${rest}`)).toEqual(['repetition 3']);
    expect(found(`${line}\n然后呢。\n[callback]${line}${rest}`)).toEqual([]);
  });

  test('finds a passage said twice, even at the end', () => {
    const passage = `${line}\n到了公司门口才发现今天原来是星期六。\n保安看我可怜就让我进去加了一天的班。\n`;
    expect(found(passage + passage)).toContain('repetition 5');
  });

  test.each([
    '真的太难了，真的太难了，真的太难了。',
    '对对对对对对对。',
    '改，改，改，改，改，改。',
    '我存了1000000000000000000000000块。',
  ])('allows %s', (source) => {
    expect(found(source)).toEqual([]);
  });
});

describe('dialogue-format', () => {
  test.each([
    ['甲：你好。', [1]],
    ['**主持人：**有请。', [1]],
    ['房东：交钱。\n我：没有。', [1, 2]],
    ['[setup]房東（敲門）：交錢。\n我: 沒有。', [1, 2]],
    ['张伟：你来了。\n李娜：来了。\n张伟：坐。\n李娜：不坐。', [1, 2, 3, 4]],
    ['房东：交钱。我：没有。', [1]],
  ])('finds the labels of %j', (source, lines) => {
    expect(found(source)).toEqual(lines.map((line) => `dialogue-format ${line}`));
  });

  test.each([
    '我说：不行。\n房东问：为什么？\n我说：没钱。\n房东问：真的？',
    '优点：便宜。\n缺点：没顶。\n优点：通风。\n缺点：下雨。',
    '他回我：不行。\n我回他：行。\n他回我：不行。\n我回他：那算了。',
    '问题来了：谁付钱？\n重点是：不是我。',
  ])('allows %j', (source) => {
    expect(found(source)).toEqual([]);
  });
});

describe('preachy-ending', () => {
  test.each([
    '所以，我们要珍惜当下，热爱生活。',
    '这个故事告诉我们，做人要真诚。谢谢大家！',
    '生活虽然不容易，但只要我们保持乐观，就一定能找到属于自己的幸福。\n好了，今天就到这里，谢谢大家。',
    '希望大家都能勇敢做自己，謝謝大家。',
    '愿每一个打工人都能被世界温柔以待。',
    '其实，人生最重要的不是房子，而是家人的陪伴和温暖。',
    '让我们一起加油吧！',
    '所以说，生活就像租房，虽然有很多不如意，但我们要学会珍惜。',
    '无论遇到什么困难，都不要放弃，因为明天会更好。',
    '生活就是这样，我们要学会笑着面对。你们说对不对？',
  ])('finds %j', (ending) => {
    expect(found(`房东又涨价了。\n${ending}`)).toEqual(['preachy-ending 2']);
  });

  test.each([
    '所以我们要珍惜当下，热爱生活。\n毕竟下个月就不住这儿了。',
    '这个故事告诉我们，押金是要不回来的。',
    '希望大家都能幸福，除了我房东。',
    '我终于明白，真正的快乐是别人加班。',
    '祝大家周末快乐！',
    '希望大家今晚过得快乐，谢谢。',
    '所以我的梦想，就是坚持到发工资。',
    '他的签名是热爱生活。\n[callback]让我们一起加油，热爱生活。',
    '谢谢大家。',
  ])('allows %j', (ending) => {
    expect(found(`房东又涨价了。\n${ending}`)).toEqual([]);
  });
});
