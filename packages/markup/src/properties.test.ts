import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { asWords, estimateTimeline, parseMarkup, plainText, planCues } from './index.ts';

const settings = { seed: 20_240_501, numRuns: 1500 };

const fragments = [
  ...'[]【】［］()（）<>{}*_#`~\\/&;:：-+.、，。！？…“”《》 \n\r\t\u200b\u0301%¥012９aZ笑我說😀',
  ...'pause|停顿|掌声|2秒|开场|emphasis|/pace|pace slow|filler |[pause]|[emphasis]|[/emphasis]|[pace fast]|[/pace]|[setup]|(笑)|**|~~|```|---|## |> |1. |<br>|<b>|&amp;|&#91;|(https://example.com)|以下是脚本|12.5%|06:30'.split(
    '|',
  ),
];
const messy = fc.oneof(
  { weight: 6, arbitrary: fc.string({ unit: fc.constantFrom(...fragments), maxLength: 30, size: 'max' }) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);
const words = fc.string({
  unit: fc.constantFrom(...'房东说这个包很小，。！“”'),
  minLength: 1,
  maxLength: 80,
  size: 'max',
});
const cuePairs = fc.constantFrom<[string, string]>(
  ['[emphasis]', '[/emphasis]'],
  ['[pace slow]', '[/pace]'],
  ['[pace fast]', '[/pace]'],
  ['[punchline]', '[laughter 2s]'],
  ['[pause 0.8s]', '[applause]'],
  ['[filler 呃]', '【停顿】'],
  ['[setup]', '（掌声）'],
);
const insertions = fc.array(fc.tuple(cuePairs, fc.nat(), fc.nat()), { maxLength: 5 });

function withCues(text: string, cues: [[string, string], number, number][]): string {
  const pieces = [...text];
  for (const [[open, close], one, other] of cues) {
    const [start, end] = [one, other].map((place) => place % (pieces.length + 1)).toSorted((a, b) => a - b);
    pieces.splice(end!, 0, close);
    pieces.splice(start!, 0, open);
  }
  return pieces.join('');
}

const speechOf = (source: string, maxSpeechCharacters?: number) =>
  planCues(parseMarkup(source), { maxSpeechCharacters }).filter((cue) => cue.kind === 'speech');

test('any text gives ordered cues that never overlap, on lines of the source', async () => {
  await fc.assert(
    fc.property(messy, (source) => {
      const { cues, durationMs } = estimateTimeline(parseMarkup(source));
      let clock = 0;
      let line = 1;
      for (const cue of cues) {
        expect(cue.startMs).toBeGreaterThanOrEqual(clock);
        expect(cue.endMs).toBeGreaterThan(cue.startMs);
        expect(cue.line).toBeGreaterThanOrEqual(line);
        [clock, line] = [cue.endMs, cue.line];
      }
      expect(durationMs).toBe(clock);
      expect(line).toBeLessThanOrEqual(source.split(/\r\n|\r|\n/).length);
    }),
    settings,
  );
});

test('the voice always gets something to say, and no bracket, digit or emoji', async () => {
  await fc.assert(
    fc.property(messy, (source) => {
      for (const { spoken, text, emphasis } of speechOf(source)) {
        expect(spoken).toMatch(/[\p{L}\p{N}]/u);
        expect(spoken).not.toMatch(/[[\]【】\d\p{Extended_Pictographic}]/u);
        expect(emphasis.every(({ start, end }) => 0 <= start && start < end && end <= text.length)).toBe(
          true,
        );
      }
    }),
    settings,
  );
});

test('no cue is ever spoken, whether known, unknown or unclosed', async () => {
  const broken = fc.constantFrom(
    '[dance]',
    '[pause 2s',
    '[laughter',
    'applause]',
    '【停顿2秒',
    '[emphasis]',
    '[/pace]',
  );
  await fc.assert(
    fc.property(words, broken, words, (head, cue, tail) => {
      const source = head + cue + tail;
      expect(plainText(parseMarkup(source))).toBe(`${head}${tail}\n`);
      expect(parseMarkup(source).findings).toMatchObject([{ line: 1 }]);
    }),
    settings,
  );
});

test('words and their punctuation survive any cues and any limit', async () => {
  await fc.assert(
    fc.property(words, insertions, fc.integer({ min: 8, max: 100 }), (rest, cues, limit) => {
      const text = `我${rest}`;
      const speech = speechOf(withCues(text, cues), limit).filter((cue) => !cue.filler);
      expect(speech.map((cue) => cue.text).join('')).toBe(text);
      expect(speech.flatMap((cue) => cue.spoken.match(/\p{L}/gu))).toEqual(text.match(/\p{L}/gu));
      expect(speech.filter((cue) => cue.spoken.length > Math.min(limit, 50))).toEqual([]);
    }),
    settings,
  );
});

test('asWords gives one line that parses to itself, with or without balanced cues in it', async () => {
  await fc.assert(
    fc.property(messy, insertions, (written, cues) => {
      const text = asWords(written);
      fc.pre(text !== '');
      expect(asWords(text)).toBe(text);
      for (const line of [text, withCues(text, cues)]) {
        expect(parseMarkup(line)).toMatchObject({
          sections: [{ title: '', lines: [{ text }] }],
          findings: [],
        });
        expect(plainText(parseMarkup(`## 一\n${line}\n${line}\n## 二\n${line}`))).toBe(
          `## 一\n${text}\n${text}\n\n## 二\n${text}\n`,
        );
      }
    }),
    settings,
  );
});

// Quadratic work on any of these would take hours, far past the test's timeout.
test.each([
  '[',
  '(笑',
  '[emphasis]我',
  '*_',
  ' ',
  '\r',
  '\u0301\u0323',
  '1',
  '《我',
  '！',
  '> ',
  '<b ',
  '[pace slow]“[/pace]',
])('gets through 1 MB of %j', (unit) => {
  const performance = parseMarkup(`${unit.repeat(2 ** 20 / Buffer.byteLength(unit))}。好`);
  expect(performance.findings.length).toBeLessThanOrEqual(201);
  expect(planCues(performance).at(-1)).toMatchObject({ spoken: expect.stringContaining('好') });
});
