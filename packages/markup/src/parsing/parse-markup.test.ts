import { describe, expect, test } from 'vitest';
import { asWords, parseMarkup, plainText, planCues } from '../index.ts';

const heard = (source: string) =>
  planCues(parseMarkup(source)).map((cue) =>
    cue.kind === 'speech' ? cue.text : `${cue.kind} ${cue.durationMs}`,
  );
const problems = (source: string) => parseMarkup(source).findings.map(({ rule, line }) => `${rule} ${line}`);
const plain = (source: string) => plainText(parseMarkup(source));

describe('cues', () => {
  test.each([
    [
      'pause 600',
      '[pause]|【停顿】|（停顿一下）|［ｐａｕｓｅ］|[ Pause ]|【停頓】|(pause)|<pause>|{pause}|（沉默片刻）',
    ],
    [
      'pause 800',
      '[pause 0.8s]|[PAUSE=0.8]|[pause:800ms]|[pause 0,8]|【停顿：０．８秒】|[pause(0.8s)]|<break time="800ms"/>',
    ],
    [
      'pause 2000',
      '【停顿2秒】|（停顿两秒）|（停頓２秒鐘）|[2s pause]|（停2秒）|[pause 1-3s]|[pause 2 seconds]|[pause2s]',
    ],
    ['pause 1500', '（停顿一秒半）|【停顿一点五秒】'],
    ['pause 1200', '[long pause]|【长停顿】'],
    [
      'laughter 2000',
      '[laughter]|(笑)|（观众大笑）|（觀眾笑）|【笑聲】|（全场爆笑！）|(audience laughs)|（哄堂大笑）|（笑声起）',
    ],
    [
      'applause 3000',
      '[applause]|（掌声）|（掌聲）|（观众鼓掌）|（此处应有掌声）|（掌声雷动）|（热烈的掌声）',
    ],
  ])('reads every spelling of %s', (cue, spellings) => {
    for (const spelling of spellings.split('|')) {
      expect([spelling, ...heard(`来了。${spelling}走了。`)]).toEqual([spelling, '来了。', cue, '走了。']);
      expect(problems(`来了。${spelling}走了。`)).toEqual([]);
    }
  });

  test.each(['（笑声、掌声）', '（笑声和掌声）', '[laughter + applause]'])('reads both cues of %s', (cue) => {
    expect(heard(`好。${cue}`)).toEqual(['好。', 'laughter 2000', 'applause 3000']);
  });

  test.each([
    '（其实是我妈）',
    '（笑死我了）',
    '（停车费另算）',
    '(2024)',
    '（掌声是假的）',
    '（暂停营业）',
    '（对，笑）',
    '（灯光很暗的那种）',
    '<三体>',
  ])('keeps %s as speech', (aside) => {
    expect(plain(`那个人${aside}来了。`)).toBe(`那个人${aside}来了。\n`);
    expect(problems(`那个人${aside}来了。`)).toEqual([]);
  });

  test.each([
    ['[dance]', 'unknown-cue'],
    ['【喝水】', 'unknown-cue'],
    ['[pace sideways]', 'unknown-cue'],
    ['（模仿房东的语气）', 'unknown-cue'],
    ['（鞠躬）', 'unknown-cue'],
    ['（停顿，看向观众）', 'unknown-cue'],
    ['[pause 0.8s', 'unclosed-cue'],
    ['[pause 0.8s)', 'unclosed-cue'],
    ['[pace slow', 'unclosed-cue'],
    ['[filler 呃', 'unclosed-cue'],
    ['[danc', 'unclosed-cue'],
    ['【停顿2秒', 'unclosed-cue'],
    ['（停顿2秒', 'unclosed-cue'],
    ['laughter 2s]', 'unclosed-cue'],
    ['luaghter]', 'unclosed-cue'],
    ['[emphasis]', 'unclosed-cue'],
    ['[/pace]', 'unclosed-cue'],
    ['[pause 9999s]', 'cue-length'],
    ['[pause 800]', 'cue-length'],
    ['[pause -1s]', 'cue-length'],
    ['[laughter forever]', 'cue-length'],
    ['（停顿3小时）', 'cue-length'],
  ])('reports %s with its line and does not say it', (cue, rule) => {
    const source = `## 开场\n\n来了。${cue}一起走了。`;
    expect(problems(source)).toEqual([`${rule} 3`]);
    expect(plain(source)).toBe('## 开场\n来了。一起走了。\n');
  });

  test.each(['[pause 2s', '【停顿2秒', 'applause]'])('keeps the punctuation on both sides of %s', (cue) => {
    expect(plain(`他说，${cue}“好${cue}”${cue}走了`)).toBe('他说，“好”走了\n');
  });

  test('uses the default for an absurd length', () => {
    expect(heard('好。[pause 1e999s]')).toEqual(['好。', 'pause 600']);
  });

  test('lets a span run over lines, and ends an unclosed one with its line', () => {
    const speeds = (source: string) =>
      planCues(parseMarkup(source)).map((cue) => cue.kind === 'speech' && cue.speed);
    expect(speeds('[pace fast]一。\n二。[/pace]\n三。')).toEqual([1.15, 1.15, 1]);
    expect(speeds('[pace slow]一。\n二。\n【快】三。【/快】')).toEqual([0.85, 1, 1.15]);
  });

  test('marks a line by a beat anywhere on it, or alone just above it', () => {
    const { lines } = parseMarkup('一。[setup]\n[punchline]\n二。\n三。\n[callback]四。[/callback]')
      .sections[0]!;
    expect(lines.map((line) => line.beat)).toEqual(['setup', 'punchline', undefined, 'callback']);
  });

  test('keeps fillers out of the text but in the performance', () => {
    expect(plain('[filler 那个]我[filler]呃[/filler]来了。')).toBe('我来了。\n');
    expect(heard('[filler 那个]我[filler]呃[/filler]来了。')).toEqual(['那个', '我', '呃', '来了。']);
  });
});

describe('text pasted from a chat window', () => {
  const clean = '## 开场\n房东说拎包入住。[pause 1s]\n只放得下那个包。\n## 押金\n押一付三。';

  test.each([
    [
      'a fence amid chat',
      `好的，以下是为你写的脱口秀：\n\n\`\`\`markdown\n${clean}\n\`\`\`\n\n希望你喜欢！如需调整请告诉我。`,
    ],
    [
      'rules amid chat',
      `当然可以！下面是一段脱口秀稿。\n\n---\n\n${clean}\n\n---\n\n如果你需要更长的版本，告诉我。`,
    ],
    ['chat with no rules', `好的，以下是为你写的脱口秀稿：\n\n${clean}\n\n希望你喜欢！需要调整请告诉我。`],
    ['an unclosed fence', `\`\`\`\n${clean}`],
    ['bold', clean.replace('拎包入住', '**拎包入住**').replace('[pause 1s]', '**[pause 1s]**')],
    ['bold headings', clean.replaceAll(/## (.*)/g, '\n**$1**\n')],
    ['【】 headings', clean.replaceAll(/## (.*)/g, '【$1】')],
    ['bold 【】 headings', clean.replaceAll(/## (.*)/g, '**【$1】**')],
    ['underlined headings', clean.replaceAll(/## (.*)/g, '\n$1\n---')],
    ['other heading levels', clean.replace('## 开场', '#开场').replace('## 押金', '#### **押金** ####')],
    ['block quotes', clean.replaceAll(/^/gm, '> ')],
    ['bullets', clean.replaceAll(/^(?!#)/gm, '- ')],
    [
      'list numbers',
      clean.replace('房东', '1. 房东').replace('只放', '2、只放').replace('押一', '（3）押一'),
    ],
    ['horizontal rules', clean.replace('## 押金', '\n* * *\n## 押金')],
    ['escaped brackets', clean.replaceAll(/[[\]#]/g, '\\$&')],
    [
      'HTML',
      clean
        .replace('[pause 1s]\n', '&#91;pause&nbsp;1s&#93;<br/>')
        .replace('押一付三。', '<p>押一付三。</p>'),
    ],
    [
      'invisible characters',
      `\uFEFF${clean}`
        .replaceAll(' ', '\u00a0')
        .replace('pause', 'pa\u200buse')
        .replace('房', '\u3000房\u200d'),
    ],
    ['CR line ends', clean.replaceAll('\n', '\r')],
  ])('reads %s like clean text', (_, pasted) => {
    expect(plain(pasted)).toBe(plain(clean));
    expect(heard(pasted)).toEqual(heard(clean));
    expect(problems(pasted)).toEqual([]);
  });

  test('keeps the line numbers of the source', () => {
    expect(problems('以下是脚本：\r\n```\r\n一。<br>二。\r\n\r\n三[oops]。\r\n```')).toEqual([
      'unknown-cue 5',
    ]);
  });

  test('reports other words outside the fence instead of dropping them in silence', () => {
    expect(problems(`我先说两句。\n\`\`\`\n${clean}\n\`\`\``)).toEqual(['outside-fence 1']);
  });

  test("does not perform an assistant's notes after the fence", () => {
    const source = '**开场**\n```\n你好。[pause]\n```\n**表演提示：**\n- 在 [pause] 处停一下';
    expect(plain(source)).toBe('## 开场\n你好。\n');
    expect(problems(source)).toEqual(['outside-fence 5', 'outside-fence 6']);
  });

  test('performs the words around a fenced snippet', () => {
    const source =
      '希望你喜欢加班，老板这么说。\n我们公司的祖传代码只有一行，谁都不敢删。\n```\n别动\n```\n写它的人现在是老板。';
    expect(heard(source)).toHaveLength(4);
  });

  test.each([
    '3.5个小时。',
    '-5度的天。',
    '1、2、3，跳！',
    '#打工人#又上热搜了。',
    '3*4等于几？',
    '下面是我的第一个段子：',
    '好的，这是我的表演。',
  ])('keeps the opening line %s whole', (line) => {
    expect(plain(`${line}\n然后呢。`)).toBe(`${line}\n然后呢。\n`);
  });

  test.each([
    '他说：\n**拎包入住**\n我信了。',
    '## 开场\n**拎包入住**\n我信了。',
    '我信了。\n**拎包入住**',
    '好。\n\n**拎包入住！**\n\n好。',
  ])('performs a bold line that is no heading: %j', (source) => {
    expect(heard(source).join('')).toContain('拎包入住');
  });

  test('reports sentences that share a line with a heading', () => {
    expect(problems('## 开场 大家好。我是小王。\n你好。')).toEqual(['speech-in-heading 1']);
  });
});

test.each([
  ['[setup]房东说**拎包入住**。（观众笑）', '房东说拎包入住。'],
  ['1. （模仿房东）交钱！\n马上。', '交钱！马上。'],
  ['短信写着【余额不足】。【停顿】', '短信写着“余额不足”。'],
  ['好（笑[pause]）', '好'],
  ['闹钟定在06:30,07:00,07:30', '闹钟定在06:30,07:00,07:30'],
  ['（掌声）……', ''],
  ['## 开场', ''],
  ['# 我来了。', '我来了。'],
  ['领导半夜回了我一个[抱拳]。', '领导半夜回了我一个“抱拳”。'],
  ['领导半夜回了我一个[微笑]。', '领导半夜回了我一个“微笑”。'],
  ['【欠费通知】是我唯一的短信。', '“欠费通知”是我唯一的短信。'],
])('asWords makes %j safe to embed', (text, words) => {
  expect(asWords(text)).toBe(words);
});
