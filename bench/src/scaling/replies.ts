import { Effort } from '@openmic/protocol';
import { type ChatRequest, type Random, seededRandom } from '@openmic/testing';

/** The length that gives the writer a budget of 900 characters. */
export const minutes = '3.5-5.83';

const lineCharacters = 30;
const clauseCharacters = 8;
const syllables = [
  ...'房东同事邻居表哥保安师傅室友老板中介教练班长雨伞冰箱沙发电灯跳绳拖鞋外卖枕头花盆水壶地毯饭盒小猫梯账单闹钟门铃金鱼蚊子空调鹦鹉钱包镜饺',
];

/** Characters in each free text of a reply, at or below what its prompt allows. */
const textCharacters: Record<string, { low: number; medium: number }> = {
  persona: { low: 10, medium: 15 },
  outline: { low: 15, medium: 20 },
  materials: { low: 30, medium: 30 },
  pitch: { low: 25, medium: 25 },
  comparison: { low: 20, medium: 20 },
};

/** Fields that the scripted show gives their real length, or that name a choice. */
const keptFields = new Set([
  'gender',
  'title',
  'subtopic',
  'plant',
  'plantIn',
  'bridgeKind',
  'best',
  'funnier',
]);

type Json = Record<string, unknown>;

export function topicFor(effort: Effort, label: string): string {
  return `${effort === Effort.LOW ? '合租' : '租房'}${label}`;
}

/** The scripted show's reply, grown from the smallest that passes to the size that a model writes. */
export function realisticReply({ name = '', prompt, body }: ChatRequest, usual: Json): Json {
  const random = seededRandom(prompt);
  const low = prompt.includes(`"${topicFor(Effort.LOW, '')}`);
  const size = textCharacters[name]?.[low ? 'low' : 'medium'];
  if (size) return resized(usual, () => sentence(random, size)) as Json;
  if (name === 'script') return { ...usual, sections: wholeSet(prompt, String(usual.plant), random) };
  if (name === 'tryout') return tryOut(random);
  if (name === 'audition') return { ...usual, notes: sentences(random, 4, 60) };
  if (name === 'punchup') return { weakest: weakest(prompt, random) };
  if (name === 'cues') return { ...usual, ...cues(prompt, low) };
  if (name !== 'section') return usual;
  const shapes: Record<string, { description: string }> =
    body.response_format.json_schema.schema.properties.lines.properties;
  const lines = Object.entries(shapes).map(([key, { description }]) => [
    key,
    sentence(random, lineCharacters, description.replace('…', '')),
  ]);
  return { lines: Object.fromEntries(lines) };
}

/** Nonsense of this many characters, not counting its punctuation. */
function sentence(random: Random, characters: number, opening = ''): string {
  let text = opening;
  for (let written = opening.length; written < characters; written++) {
    if (written > 0 && written % clauseCharacters === 0) text += '，';
    text += syllables[random(syllables.length)];
  }
  return `${text}。`;
}

function sentences(random: Random, count: number, characters = lineCharacters): string[] {
  return Array.from({ length: count }, () => sentence(random, characters));
}

/** A whole set, after a draft of it and the jokes that it was made from. */
function tryOut(random: Random): Json {
  const premises = sentences(random, 3).map((premise) => ({
    premise,
    punchlines: sentences(random, 6, 20),
    kept: sentences(random, 2),
  }));
  const working = {
    flaw: sentence(random, 20),
    banned: sentences(random, 5, 10),
    details: sentences(random, 12, 10),
    premises,
    plant: sentence(random, 10),
    draft: sentences(random, 30),
    replaced: sentences(random, 3),
  };
  return { working, lines: sentences(random, 30) };
}

function resized(value: unknown, text: () => string): unknown {
  if (typeof value === 'string') return text();
  if (Array.isArray(value)) return value.map((item) => resized(item, text));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, keptFields.has(key) ? part : resized(part, text)]),
  );
}

/** Each section has exactly the budget that the outline gives it. */
function wholeSet(prompt: string, plant: string, random: Random): Json {
  const sections = [...prompt.matchAll(/^#(\w+)（约(\d+)字）/gm)].map(([, id = '', budget]) => {
    const count = Math.round(Number(budget) / lineCharacters);
    const end = (line: number): number => Math.round((Number(budget) * line) / count);
    const lines = Array.from({ length: count }, (_, line) =>
      sentence(
        random,
        end(line + 1) - end(line),
        line === 0 && ['hook', 'callback'].includes(id) ? plant : '',
      ),
    );
    return [id, { lines, materials: id === 'bit1' ? [1] : [] }];
  });
  return Object.fromEntries(sections);
}

/** Five lines, each with three tries and a replacement of a line's length. */
function weakest(prompt: string, random: Random): Json[] {
  const count = prompt.match(/^\d+ /gm)?.length ?? 0;
  return [2, 3, 4, 5, 6].map((eighths) => ({
    line: Math.ceil((count * eighths) / 8),
    problem: sentence(random, 15),
    tries: sentences(random, 3),
    final: sentence(random, lineCharacters),
  }));
}

/** At low effort the schema fixes the laughs. Otherwise two lines in three get one. */
function cues(prompt: string, low: boolean): Json {
  const lines = [...prompt.matchAll(/^(\d+) .*(.{3})。$/gm)].map(([, line, words]) => ({
    line: Number(line),
    words,
  }));
  const emphasis = lines.slice(0, 3);
  if (low) return { emphasis };
  const laughs = lines
    .filter(({ line }) => line % 3 !== 1)
    .map(({ line, words }) => ({ line, size: 'medium', pauseBefore: words }));
  return { laughs, emphasis, slow: lines.slice(3, 6), fast: lines.slice(6, 8) };
}
