import { estimateTimeline, parseMarkup } from '@openmic/markup';
import type { Timeline } from '@openmic/markup';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toPhrases } from './phrases.ts';

function saying(text: string): Timeline {
  const place = { line: 1, section: '', startMs: 500, endMs: 60_500 };
  return {
    durationMs: 61_000,
    cues: [{ kind: 'speech', text, spoken: text, speed: 1, emphasis: [], ...place }],
  };
}

function textsOf(text: string, ems = 12): string[] {
  return toPhrases(saying(text), { ems }).map((phrase) => phrase.text);
}

function phrasesOf(script: string) {
  const timeline = estimateTimeline(parseMarkup(script));
  return { cues: timeline.cues, phrases: toPhrases(timeline, { ems: 16 }) };
}

test.each([
  ['我买了本《三天学会早起》。第四天才拆封。', ['我买了本《三天学会早起》。', '第四天才拆封。']],
  ['我改了18版PPT，KPI还是0', ['我改了18版PPT，', 'KPI还是0']],
  ['工资涨了3%，房租涨了12.5%', ['工资涨了3%，', '房租涨了12.5%']],
  ['闹钟定在06:30,07:00,07:30', ['闹钟定在06:30,07:00,07:30']],
  ['老板跟我说：“好好干！”我信了。', ['老板跟我说：', '“好好干！”', '我信了。']],
  ['他说"别急。"然后就走了', ['他说"别急。"', '然后就走了']],
  ['然后，我就走了。', ['然后，我就走了。']],
  ['……我沉默了', ['……我沉默了']],
  ['Well then, I use Node.js. Really!', ['Well then,', 'I use Node.js.', 'Really!']],
])('cuts %s at its punctuation and keeps its spelling', (text, expected) => {
  expect(textsOf(text, 16)).toEqual(expected);
});

test('breaks 45 characters with no space at word boundaries', () => {
  const text = '我每天早上挤地铁的时候都在认真思考为什么房东的猫住得比我宽敞而且从来不用交房租也不用去上班';
  expect(text).toHaveLength(45);
  const wordStarts = Array.from(
    new Intl.Segmenter('zh', { granularity: 'word' }).segment(text),
    (word) => word.index,
  );
  const lines = textsOf(text);
  expect(lines.join('')).toBe(text);
  for (const line of lines) {
    expect(wordStarts).toContain(text.indexOf(line));
    expect(line.length).toBeGreaterThan(5);
    expect(line.length).toBeLessThanOrEqual(12);
  }
});

test.each([11.5, 16])('ends no line of %d ems on a word that leads into the next', (ems) => {
  const text = '我每天早上都在闹钟响了八遍以后才从床上爬起来然后一边刷牙一边思考今天到底用什么理由请个病假';
  expect(textsOf(text, ems).filter((line) => /(?:然后|一边|才|从|都)$/u.test(line))).toEqual([]);
});

test.each(['12,345.67', 'PowerPoint', 'Wi-Fi', '三千五百八十', '¥99.9', '6：30'])(
  'never breaks inside %s',
  (word) => {
    for (let before = 0; before < 14; before += 1) {
      expect(textsOf(`${'猫'.repeat(before)}${word}${'狗'.repeat(6)}`, 8).join('\n')).toContain(word);
    }
  },
);

test('breaks a word that alone is too wide', () => {
  expect(textsOf('a'.repeat(40))).toEqual(['a'.repeat(20), 'a'.repeat(20)]);
});

test('keeps every word in order, and starts no line with closing punctuation', async () => {
  const pieces = [
    '房东',
    '我',
    '的',
    '，',
    '。',
    '！',
    '》',
    '《',
    '“',
    '”',
    '、',
    ' ',
    '\n',
    '12.5%',
    'KPI',
    '👨‍👩‍👧',
    '𠮷',
  ];
  const texts = fc
    .array(fc.constantFrom(...pieces), { maxLength: 80, size: 'max' })
    .map((parts) => parts.join(''));
  const words = (text: string): string => text.replaceAll(/[\s\p{P}]/gu, '');
  await fc.assert(
    fc.property(texts, fc.integer({ min: 6, max: 20 }), (text, ems) => {
      const phrases = toPhrases(saying(text), { ems });
      expect(words(phrases.map((phrase) => phrase.text).join(''))).toBe(words(text));
      for (const [index, phrase] of phrases.entries()) {
        expect(phrase.text).toMatch(/^[^\s，。！》”、]/u);
        expect(phrase.text.isWellFormed()).toBe(true);
        expect(phrase.startMs).toBeGreaterThanOrEqual(phrases[index - 1]?.endMs ?? 500);
        expect(phrase.endMs).toBeGreaterThan(phrase.startMs);
        expect(phrase.endMs).toBeLessThanOrEqual(61_000);
      }
    }),
    { seed: 20_260, numRuns: 300 },
  );
});

test('shares out a cue by spoken length, not by written length', () => {
  const secondStart = (text: string): number => toPhrases(saying(text), { ems: 16 })[1]!.startMs;
  expect(secondStart('涨了12.5%。我就搬走了')).toBe(secondStart('涨了百分之十二点五。我就搬走了'));
  expect(secondStart('涨了12.5%。我就搬走了')).toBeGreaterThan(secondStart('涨了很多很多钱。我就搬走了'));
});

test('hides a punchline until it is spoken, and keeps it up into the laugh', () => {
  const { cues, phrases } = phrasesOf('[punchline]我去了才知道，[pause 1s]只放得下那个包。[laughter 4s]');
  const [, , payoff, laugh] = cues;
  expect(phrases[1]).toMatchObject({ text: '只放得下那个包。', startMs: payoff!.startMs });
  expect(phrases[1]!.endMs).toBeGreaterThan(laugh!.startMs + 1000);
  expect(phrases[1]!.endMs).toBeLessThan(laugh!.endMs);
});

test('does not show the end of a punchline with its short lead-in', () => {
  expect(phrasesOf('[punchline]结果，是猫。').phrases.map((phrase) => phrase.text)).toEqual([
    '结果，',
    '是猫。',
  ]);
});

test('carries emphasis into each phrase that it touches', () => {
  const { phrases } = phrasesOf('房东说😀[emphasis]拎包入住，押一[/emphasis]付三。');
  const stressed = phrases.map(({ text, emphasis }) =>
    emphasis.map(({ start, end }) => text.slice(start, end)),
  );
  expect(stressed).toEqual([['拎包入住，'], ['押一']]);
});
