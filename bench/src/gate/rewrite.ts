import type { TurnContext } from '@openmic/actor';
import { asWords } from '@openmic/markup';
import { prompt, quote, scriptBlock, text } from '@openmic/prompting';
import { CueKind } from '@openmic/protocol';
import { charactersIn, says } from '@openmic/script';
import { z } from 'zod';
import { type CuedLine, linesOf, type ReviewedSet } from './reviewed-set.ts';

/** The section may change in length by this share, or by this many characters if that is more. */
const leeway = { share: 0.2, characters: 20 };
const jokeCues = new Set<CueKind>([CueKind.SETUP, CueKind.PUNCHLINE, CueKind.LAUGHTER, CueKind.APPLAUSE]);

/** The section as the writer's model spoils it. A new line gets the laughs of the line whose place it takes. */
export async function rewrite(
  set: ReviewedSet,
  id: string,
  instruction: string,
  writer: TurnContext,
): Promise<CuedLine[]> {
  const before = linesOf(set, id);
  const section = { lines: before.map((line) => line.text) };
  const characters = charactersIn([section]);
  const kept = set.script.callbacks.map(({ words }) => words).filter((words) => says(section, words));
  const demands = `约${before.length}行、${characters}字（不算标点）。${kept.map((words) => `${quote(words)}要原样保留。`).join('')}`;
  const task = `你在给编剧课做反面教材。只改#${id}，只制造这一种毛病：${instruction}交回这一段完整的台词，不带行号和标记，${demands}`;

  const reply = await writer.ask({
    name: 'damage',
    ...prompt([scriptBlock(set.script), task], z.object({ lines: z.array(text('一行台词')).min(1) })),
    temperature: 0.3,
    maxTokens: 1000 + characters * 4,
    check(draft, { last }) {
      const written = charactersIn([draft]);
      const fits = Math.abs(written - characters) <= Math.max(characters * leeway.share, leeway.characters);
      if (last || (fits && kept.every((words) => says(draft, words)))) return undefined;
      return `现在是${written}字。要${demands}`;
    },
  });
  const lines = reply.lines.map((line) => asWords(line)).filter((line) => line !== '');
  return lines.map((line, index) => {
    const replaced = before[Math.ceil(((index + 1) * before.length) / lines.length) - 1];
    const cues = replaced?.cues.filter(({ kind }) => jokeCues.has(kind)) ?? [];
    return before.find((old) => old.text === line) ?? { text: line, cues };
  });
}
