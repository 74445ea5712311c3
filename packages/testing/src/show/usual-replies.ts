import type { ChatRequest } from '../scripted-endpoint.ts';
import { fill, itemField, type Shape } from './fill.ts';
import { charactersPerLine, plantedWords, spokenLine } from './lines.ts';
import { seededRandom } from './random.ts';

export type Json = Record<string, unknown>;

interface Asked {
  shape: Shape;
  prompt: string;
  /** A line that is not in the prompt, so that a rewrite always changes something. */
  line: (words?: string) => string;
}

const asFilled = (): Json => ({});

/** For each question, what must differ from the smallest value of its schema for a show to pass. */
const replies = {
  persona: asFilled,
  tryout: asFilled,
  audition: ({ shape }) => ({
    ranking: Array.from({ length: shape.properties?.ranking?.minItems ?? 0 }, (_, index) => index + 1),
  }),
  outline: ({ shape, line }) => ({
    title: '钥匙去哪了',
    plant: plantedWords,
    bits: (fill(shape.properties?.bits, line) as Json[]).map((bit, index) => ({
      ...bit,
      subtopic: `第${'一二三四五六'[index]}件事`,
    })),
  }),
  scores: asFilled,
  materials: asFilled,
  pitch: () => ({ best: ['misdirection', 'actOut'] }),
  ranking: () => ({ best: [1, 2, 3] }),
  script: sections,
  punchup: asFilled,
  comparison: asFilled,
  section: asFilled,
  note: ({ shape }) => ({ sections: shape.properties?.sections?.items?.enum?.slice(-1) }),
  revision: (asked) => (asked.shape.properties?.edits ? edits(asked) : sections(asked)),
  cues,
  verdict: () => ({ score: 80 }),
  probe: asFilled,
} satisfies Record<string, (asked: Asked) => Json>;

export type QuestionName = keyof typeof replies;

export function isQuestionName(name: string | undefined): name is QuestionName {
  return name !== undefined && Object.hasOwn(replies, name);
}

/** A valid reply that passes the code checks. It depends on the request and the seed alone. */
export function usualReply(name: QuestionName, { prompt, body }: ChatRequest, seed: string): Json {
  const shape: Shape = body.response_format.json_schema.schema;
  const random = seededRandom(`${seed}\n${prompt}`);
  const line = (words?: string): string => {
    const drawn = Array.from({ length: 8 }, () => spokenLine(random, words));
    return drawn.find((candidate) => !prompt.includes(candidate)) ?? spokenLine(random, words);
  };
  return { ...(fill(shape, line) as Json), ...replies[name]({ shape, prompt, line }) };
}

/** The first bit borrows the first material. */
function sections({ shape, prompt, line }: Asked): Json {
  const ids = Object.keys(shape.properties?.sections?.properties ?? {});
  const counts = lineCounts(ids.map((id) => budgetOf(id, prompt)));
  const written = ids.map((id, index) => [
    id,
    {
      lines: Array.from({ length: counts[index] ?? 1 }, (_, at) =>
        line(at === 0 && (id === 'hook' || id === 'callback') ? plantedWords : undefined),
      ),
      materials: id === 'bit1' ? [1] : [],
    },
  ]);
  return { sections: Object.fromEntries(written), plant: plantedWords };
}

/** The last line that a note opens is replaced. */
function edits({ shape, line }: Asked): Json {
  const open = itemField(shape, 'edits', 'line');
  return { edits: [{ line: open?.enum?.at(-1) ?? open?.const, lines: [line()] }], plant: plantedWords };
}

/** The whole is rounded, not each section, so that even a half-minute set has its length. */
function lineCounts(budgets: number[]): number[] {
  const counts = budgets.map(() => 1);
  const total = Math.floor(budgets.reduce((sum, budget) => sum + budget, 0) / charactersPerLine);
  for (let given = counts.length; given < total; given++) {
    const lacks = budgets.map((budget, index) => budget - charactersPerLine * (counts[index] ?? 0));
    const neediest = lacks.indexOf(Math.max(...lacks));
    counts[neediest] = (counts[neediest] ?? 0) + 1;
  }
  return counts;
}

/** A schema cannot hold a budget, so it is the last count of characters that the prompt gives beside the id. */
function budgetOf(id: string, prompt: string): number {
  return Number([...prompt.matchAll(new RegExp(`^#${id}\\b.*?约(\\d+)字`, 'gm'))].at(-1)?.[1] ?? 0);
}

/** A laugh on every second line, where the coach may choose freely. */
function cues({ shape, line }: Asked): Json {
  const { items, maxItems } = shape.properties?.laughs ?? {};
  if (!items) return {};
  const lineCount = itemField(shape, 'laughs', 'line')?.maximum ?? 0;
  const laugh = fill(items, line) as Json;
  const count = Math.max(shape.properties?.laughs?.minItems ?? 0, Math.floor(lineCount / 2));
  return {
    laughs: Array.from({ length: Math.min(count, maxItems ?? count) }, (_, index) => ({
      ...laugh,
      line: Math.min(lineCount, 2 * index + 2),
    })),
  };
}
