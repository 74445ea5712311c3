import type { ChatRequest } from '../scripted-endpoint.ts';
import { fill, itemField, type Shape } from './fill.ts';
import { charactersPerLine, plantedWords, spokenLine } from './lines.ts';
import { seededRandom } from './random.ts';

export type Json = Record<string, unknown>;

interface Asked {
  shape: Shape;
  prompt: string;
  /** A line that is not in the prompt, so that a rewrite always changes something. */
  line: (deed?: string) => string;
}

const asFilled = (): Json => ({});

/** For each question, what must differ from the smallest value of its schema for a show to pass. */
const replies = {
  persona: asFilled,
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
  pitch: asFilled,
  script: sections,
  section,
  note: ({ shape }) => ({ sections: shape.properties?.sections?.items?.enum?.slice(-1) }),
  revision: sections,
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
  const line = (deed?: string): string => {
    const drawn = Array.from({ length: 8 }, () => spokenLine(random, deed));
    return drawn.find((candidate) => !prompt.includes(candidate)) ?? spokenLine(random, deed);
  };
  return { ...(fill(shape, line) as Json), ...replies[name]({ shape, prompt, line }) };
}

/** The first bit borrows the first material. */
function sections({ shape, prompt, line }: Asked): Json {
  const ids = (itemField(shape, 'sections', 'id')?.enum ?? []).map(String);
  const written = ids.map((id) => ({
    id,
    lines: Array.from(
      { length: Math.max(1, Math.round(budgetOf(id, prompt) / charactersPerLine)) },
      (_, at) => line(at === 0 && (id === 'hook' || id === 'callback') ? plantedWords : undefined),
    ),
    materials: id === 'bit1' ? [1] : [],
  }));
  return { sections: written, plant: plantedWords };
}

/** A schema cannot hold a budget, so it is the last count of characters that the prompt gives beside the id. */
function budgetOf(id: string, prompt: string): number {
  return Number([...prompt.matchAll(new RegExp(`^#${id}\\b.*?约(\\d+)字`, 'gm'))].at(-1)?.[1] ?? 0);
}

/** One section of a small model's set. It says the planted words whenever the prompt does. */
function section({ shape, prompt, line }: Asked): Json {
  let said = !prompt.includes(plantedWords);
  return fill(shape, () => {
    const words = line(said ? undefined : plantedWords);
    said = true;
    return words;
  }) as Json;
}

/** A laugh on every second line. */
function cues({ shape, line }: Asked): Json {
  const { items, maxItems } = shape.properties?.laughs ?? {};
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
