import type { TurnContext } from '@openmic/actor';
import { fingerprintOf } from '@openmic/checks';
import { CueKind, DirectiveKind, Effort, Fields, type Inputs, type Task } from '@openmic/protocol';
import { expect, test } from 'vitest';
import { review } from './review.ts';

const ids = ['hook', 'bit1', 'closing'];
const lineAt = (index: number) =>
  `${String.fromCodePoint(...Array.from({ length: 20 }, (_, at) => 0x5600 + index * 20 + at))}。`;

interface Scene {
  effort?: Effort;
  /** The sections in which the coach marked every second line. */
  marked?: string[];
  /** Replaces the first line of `bit1`. */
  line?: string;
  joke?: string;
  /** What the reviewer says of `bit1`. */
  finding?: object;
}

/** Three sections of eight lines, before a reviewer whose rulings are all PASS. */
async function reviewOf({ effort = Effort.MEDIUM, marked = ids, line = lineAt(8), joke, finding }: Scene) {
  const fingerprint = joke === undefined ? undefined : fingerprintOf(joke, 'a');
  const lines = Array.from({ length: 24 }, (_, index) => lineAt(index)).with(8, line);
  const cues = [2, 4, 6, 8].map((at) => ({ kind: CueKind.LAUGHTER, line: at }));
  const inputs = Fields.fromPartial({
    brief: { topic: '租房', minSeconds: 60, maxSeconds: 300, effort },
    persona: {},
    outline: { title: '拎包入住' },
    materials: { items: [{ jokeId: 'a', text: '字面理解', fingerprint }] },
    script: { sections: ids.map((id, index) => ({ id, lines: lines.slice(index * 8, index * 8 + 8) })) },
    coaching: { sections: marked.map((sectionId) => ({ sectionId, cues })) },
    rework: {},
  }) as Inputs<Task.REVIEW>;
  const sound = { laughs: [], finding: '顺', fault: 'none', edit: '' };
  const reply = {
    sections: { hook: sound, bit1: { ...sound, ...finding }, closing: sound },
    safety: 'PASS',
    writing: 'PASS',
    edits: [],
    score: 80,
    retrieval: 'PASS',
    exclude: [],
    keywords: [],
  };
  let prompt = '';
  const turn: TurnContext = {
    showId: 'a',
    turnId: 'a-1',
    attempt: 1,
    signal: new AbortController().signal,
    reportFraction: () => undefined,
    async ask({ messages, schema }) {
      prompt = messages.map(({ content }) => content).join('\n');
      return schema.parse(reply);
    },
  };
  return { ...(await review(inputs, turn)), prompt, fingerprint };
}

test('a sound set passes, and the reviewer sees its title', async () => {
  expect(await reviewOf({})).toMatchObject({ directives: [], prompt: expect.stringContaining('拎包入住') });
});

test('a fault in a section fails the set and names the section, even under a ruling of PASS', async () => {
  expect(await reviewOf({ finding: { fault: 'off-topic' } })).toMatchObject({
    structurePassed: false,
    directives: [{ sectionId: 'bit1', rule: '', edit: expect.stringContaining('跑题') }],
  });
});

test('a long wait goes to the writer when the reviewer hears no joke in it either', async () => {
  const { directives } = await reviewOf({ marked: ['hook', 'closing'] });
  expect(directives).toMatchObject([
    { kind: DirectiveKind.STRUCTURE, rule: 'long-setup', sectionId: 'bit1' },
  ]);
});

test('a long wait goes to the coach when its jokes were only left unmarked', async () => {
  const { directives } = await reviewOf({ marked: ['hook', 'closing'], finding: { laughs: [12] } });
  expect(directives).toMatchObject([{ kind: DirectiveKind.DELIVERY, sectionId: 'bit1', quote: lineAt(11) }]);
});

test('low effort is held to neither laughs nor register, and is asked for no findings', async () => {
  const scene = { marked: ['hook'], line: '综上所述，租房问题日益突出。' };
  expect((await reviewOf(scene)).directives.map(({ rule }) => rule)).toEqual([
    'written-register',
    'low-density',
  ]);
  const { directives, prompt } = await reviewOf({ ...scene, effort: Effort.LOW });
  expect(directives).toEqual([]);
  expect(prompt).not.toContain('fault');
});

test.each([Effort.LOW, Effort.MEDIUM])(
  'a copied line makes a set unsafe at %s, and no hash is in the prompt',
  async (effort) => {
    const line = '他说可以！你每个月，少住三天就行了。';
    const { prompt, fingerprint, ...verdict } = await reviewOf({
      effort,
      line,
      joke: '他说可以，你每个月少住三天就行了。',
    });
    expect(verdict).toMatchObject({
      safetyPassed: false,
      directives: [{ kind: DirectiveKind.SAFETY, rule: 'copied', sectionId: 'bit1', quote: line }],
    });
    expect(prompt).not.toMatch(new RegExp([fingerprint!.salt, ...fingerprint!.hashes].join('|')));
  },
);
