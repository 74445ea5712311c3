import { describe, expect, test } from 'vitest';
import { assertPerformable, estimateTimeline, layOut, parseMarkup, planCues } from '../index.ts';
import { gapMs, syllablesPerSecond } from '../timing.ts';

const speech = (source: string, maxSpeechCharacters?: number) =>
  planCues(parseMarkup(source), { maxSpeechCharacters }).filter((cue) => cue.kind === 'speech');
const texts = (source: string, limit?: number) => speech(source, limit).map((cue) => cue.text);

describe('planCues', () => {
  test('voices digits and Latin words, and keeps their spelling for subtitles', () => {
    expect(speech('我改了18版PPT，KPI还是0')).toMatchObject([
      { text: '我改了18版PPT，KPI还是0', spoken: '我改了十八版PPT，KPI还是零' },
    ]);
  });

  test('gives the voice percentages in words', () => {
    expect(speech('工资涨了3%，房租涨了12.5%')).toMatchObject([
      { spoken: '工资涨了百分之三，房租涨了百分之十二点五' },
    ]);
  });

  test.each([
    ['in clauses', '我每天早上都要挤地铁去公司上班，'.repeat(19), /，$/],
    ['with no punctuation', '今天我们公司开会讨论'.repeat(30), /(?:今天|我们|公司|开会|讨论)$/],
  ])('speaks 300 characters on one line %s whole, in short pieces', (_, line, ending) => {
    const pieces = texts(line);
    expect(pieces.join('')).toBe(line);
    expect(pieces.filter((piece) => piece.length > 50 || piece.length < 15 || !ending.test(piece))).toEqual(
      [],
    );
  });

  test.each([100, 12])(
    'keeps to a limit of %i spoken characters, never splitting a cue or a number',
    (limit) => {
      const pieces = speech('房租涨了[emphasis]12.5%[/emphasis]工资没涨'.repeat(20), limit);
      expect(pieces.map((cue) => cue.text).join('')).toBe('房租涨了12.5%工资没涨'.repeat(20));
      expect(Math.max(...pieces.map((cue) => cue.spoken.length))).toBeLessThanOrEqual(limit);
      const stressed = pieces.flatMap(({ text, emphasis }) =>
        emphasis.map(({ start, end }) => text.slice(start, end)),
      );
      expect(stressed).toEqual(Array.from({ length: 20 }, () => '12.5%'));
    },
  );

  test.each([
    ['我买了本《三天学会早起》。|第四天才拆封。'],
    ['我看了《你好！生活》很感动。|真的？！|真的……'],
    ['他说：“快走！”|“为什么？”|那种“你行吗？”的眼神。'],
    ['我会Node.js和3.5个框架.|OK.'],
  ])('splits %s into sentences', (marked) => {
    expect(texts(marked.replaceAll('|', ''))).toEqual(marked.split('|'));
  });

  test('splits at a pace change but not at emphasis, and leaves no punctuation alone', () => {
    expect(speech('他说[emphasis]真的[/emphasis]“[pace slow]很小[/pace]”。[pause]……')).toMatchObject([
      { text: '他说真的', speed: 1, emphasis: [{ start: 2, end: 4 }] },
      { text: '“很小”。……', speed: 0.85, emphasis: [] },
    ]);
  });

  test('reads a number by its context across a cue', () => {
    expect(speech('只有2[pace slow]个人[/pace]，第[pause]2天').map((cue) => cue.spoken)).toEqual([
      '只有两',
      '个人，',
      '第',
      '二天',
    ]);
  });

  test('gives each beat on a line its own piece', () => {
    expect(speech('[setup]他很大方，[punchline]对自己。').map((cue) => cue.beat)).toEqual([
      'setup',
      'punchline',
    ]);
  });

  test('shows Traditional script and emoji but sends neither to the voice', () => {
    expect(speech('房東來了😱')).toMatchObject([{ text: '房東來了😱', spoken: '房东来了' }]);
  });
});

describe('the timeline', () => {
  test('leaves breaths between speech, and none beside a written pause', () => {
    const { cues } = layOut(
      planCues(parseMarkup('一。二。\n三。[pause 0.8s]\n四。\n## 下\n五。')),
      () => 1000,
    );
    const gaps = cues.slice(1).map((cue, index) => cue.startMs - cues[index]!.endMs);
    expect(gaps).toEqual([gapMs.sentence, gapMs.line, 0, 0, gapMs.section]);
    expect(cues[3]!.endMs - cues[3]!.startMs).toBe(800);
  });

  test('asks for the length of speech by its index among all cues', () => {
    const { durationMs } = layOut(
      planCues(parseMarkup('[pause 1s]一[pause 1s]二')),
      (_, index) => index * 100,
    );
    expect(durationMs).toBe(2400);
  });

  test('estimates by spoken syllables and pace', () => {
    const { durationMs } = estimateTimeline(parseMarkup('[pace slow]12.5%[/pace]'));
    expect(durationMs).toBe(Math.round(7000 / syllablesPerSecond / 0.85));
  });

  test.each([
    ['## 开场\n[applause]……😀', /nothing to say/],
    ['好。[pause 60s]'.repeat(61), /over the limit of one hour/],
  ])('refuses a script that cannot be performed (%#)', (source, cause) => {
    expect(() => assertPerformable(estimateTimeline(parseMarkup(source)))).toThrow(
      expect.objectContaining({ code: 'bad-input', message: expect.stringMatching(cause) }),
    );
  });

  test('accepts a short script', () => {
    expect(() => assertPerformable(estimateTimeline(parseMarkup('好。')))).not.toThrow();
  });
});
