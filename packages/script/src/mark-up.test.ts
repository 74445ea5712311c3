import { asWords, parseMarkup, planCues } from '@openmic/markup';
import { Coaching, type Cue, CueKind, Script } from '@openmic/protocol';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { markUp } from './index.ts';

const { SETUP, PUNCHLINE, CALLBACK, PAUSE, EMPHASIS, SLOW, FAST, FILLER, LAUGHTER, APPLAUSE } = CueKind;

function marked(text: string, ...cues: Partial<Cue>[]) {
  const script = Script.fromPartial({ sections: [{ id: 'hook', title: '开场', lines: [text] }] });
  const sections = [{ sectionId: 'hook', cues: cues.map((cue) => ({ line: 1, ...cue })) }];
  return markUp(script, Coaching.fromPartial({ sections })).split('\n')[1];
}

test('sections become headings, and cues go to their own section and line', () => {
  const script = Script.fromPartial({
    sections: [
      { id: 'hook', title: '开场', lines: ['一。', '二。'] },
      { id: 'closing', title: '收尾', lines: ['三。', '四。'] },
    ],
  });
  const cues = [2, 3].map((line) => ({ kind: APPLAUSE, line }));
  expect(markUp(script)).toBe('## 开场\n一。\n二。\n\n## 收尾\n三。\n四。\n');
  expect(markUp(script, Coaching.fromPartial({ sections: [{ sectionId: 'closing', cues }] }))).toBe(
    '## 开场\n一。\n二。\n\n## 收尾\n三。\n四。[applause]\n',
  );
});

test('every kind of cue has its place in a line', () => {
  expect(
    marked(
      '拎包入住，只放得下那个包。',
      { kind: APPLAUSE },
      { kind: LAUGHTER, durationMs: 1700 },
      { kind: EMPHASIS, words: '包' },
      { kind: SLOW, words: '那个包' },
      { kind: PAUSE, words: '那个包', durationMs: 550 },
      { kind: FAST, words: '拎包入住' },
      { kind: FILLER, words: '呃' },
      { kind: PUNCHLINE },
    ),
  ).toBe(
    '[punchline][filler 呃][pace fast]拎包入住[/pace]，只放得下[pause 0.55s][pace slow]那个[emphasis]包[/emphasis][/pace]。[laughter 1.7s][applause]',
  );
});

test('a line has one beat, the strongest', () => {
  expect(marked('包。', { kind: SETUP }, { kind: CALLBACK }, { kind: PUNCHLINE })).toBe('[callback]包。');
});

test.each<[string, Partial<Cue>]>([
  ['quotes words that the line lacks', { kind: EMPHASIS, words: '押金' }],
  ['quotes nothing', { kind: SLOW, words: '' }],
  ['falls inside a number', { kind: PAUSE, words: '5%' }],
  ['ends inside a Latin word', { kind: EMPHASIS, words: 'KP' }],
  ['splits an emoji', { kind: PAUSE, words: '😀'.slice(1) }],
  ['is a sentence posing as a filler', { kind: FILLER, words: '我再加一句词' }],
  ['is a filler with a bracket', { kind: FILLER, words: '呃]加词' }],
])('a cue that %s is left out', (_, cue) => {
  expect(marked('KPI涨了12.5%😀', cue)).toBe('KPI涨了12.5%😀');
});

test.each([
  '那是2024年的事',
  '我有2个包',
  '花了¥1,200',
  '外面-5℃了',
  '等了3-5分钟',
  '只剩1/3了',
  '涨了12.5％',
])('a pause anywhere in %s leaves its reading as it was', (text) => {
  const spoken = (markup: string) =>
    planCues(parseMarkup(markup))
      .map((cue) => (cue.kind === 'speech' ? cue.spoken : ''))
      .join('')
      .replaceAll(/\p{P}/gu, '');
  for (let at = 0; at < text.length; at++)
    expect(spoken(marked(text, { kind: PAUSE, words: text.slice(at) })!)).toBe(spoken(text));
});

test('of two spans that cross, or two paces that nest, the longer stays', () => {
  const slow = { kind: SLOW, words: '一二三' };
  expect(marked('一二三四', { kind: EMPHASIS, words: '三四' }, slow)).toBe('[pace slow]一二三[/pace]四');
  expect(marked('一二三四', { kind: FAST, words: '二' }, slow)).toBe('[pace slow]一二三[/pace]四');
});

const fragments = [
  ...'房东说包笑，。！？…“”《》：、 []【】()（）<>{}*_#`~\\&;-+.%¥012aZ😀\n\u0301',
  ...'pause|掌声|开场|[pause]|[/emphasis]|(笑)|**|## |1. |<br>|&amp;|12.5%|06:30|以下是脚本'.split('|'),
];
const anyText = fc.string({ unit: fc.constantFrom(...fragments), maxLength: 24, size: 'max' });
const anyCue = fc.record({
  kind: fc.constantFrom(...Object.values(CueKind)),
  durationMs: fc.oneof(fc.nat(3000), fc.nat()),
  words: fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.nat(20), fc.nat(8)) },
    { weight: 1, arbitrary: anyText },
  ),
});
const anySection = fc.record({
  title: anyText,
  lines: fc.array(
    fc.record({ text: anyText.map(asWords).filter(Boolean), cues: fc.array(anyCue, { maxLength: 8 }) }),
    {
      minLength: 1,
      maxLength: 3,
    },
  ),
});

test("whatever the cues and the titles, the markup parses cleanly to the script's own words", async () => {
  await fc.assert(
    fc.property(fc.array(anySection, { minLength: 1, maxLength: 3 }), (drafts) => {
      const sections = drafts.map(({ title, lines }, index) => ({
        id: String(index),
        title,
        lines: lines.map(({ text }) => text),
        jokeIds: [],
      }));
      const coached = drafts.map(({ lines }, index) => ({
        sectionId: String(index),
        cues: lines.flatMap(({ text, cues }, at) =>
          cues.map(({ words, ...cue }) => ({
            ...cue,
            line: at + 1,
            words: typeof words === 'string' ? words : text.slice(words[0] % text.length).slice(0, words[1]),
          })),
        ),
      }));
      const parsed = parseMarkup(markUp({ sections }, { sections: coached }));
      expect(parsed.sections.map(({ lines }) => lines.map(({ text }) => text))).toEqual(
        sections.map(({ lines }) => lines),
      );
      expect(parsed.findings).toEqual([]);
    }),
    { seed: 20_240_917, numRuns: 1000 },
  );
});
