import { text } from '@openmic/prompting';
import { type Callback, type Materials, type Outline, type Script } from '@openmic/protocol';
import { z } from 'zod';
import { cleanLines, jokeIdsAt } from './lines.ts';

export interface SectionsReply {
  sections: { id: string; lines: string[]; materials: number[] }[];
  plant: string;
}

/** The reply that holds several sections at once: the whole set, or the part of it that is revised. */
export function sectionsReply(ids: string[]): z.ZodType<SectionsReply> {
  return z.object({
    sections: z
      .array(
        z.object({
          id: z.enum(ids),
          lines: z.array(text('一行台词')).min(1),
          materials: z.array(z.int().describe('这段借了思路的素材编号，没有就留空')),
        }),
      )
      .length(ids.length),
    plant: text('前后两处都原样出现的那个词'),
  });
}

/** What makes a reply unusable, in words for the model. */
export function shapeProblem(reply: SectionsReply, ids: string[]): string | undefined {
  if (reply.sections.some(({ id }, index) => id !== ids[index])) return `sections要依次是${ids.join('、')}。`;
  const empty = reply.sections.find(({ lines }) => cleanLines(lines).length === 0);
  return empty && `${empty.id}里没有能说出口的台词。`;
}

export function toScript(
  reply: SectionsReply,
  outline: Outline,
  materials: Materials,
  callbacks: Callback[],
): Script {
  const plant = reply.plant.replaceAll(/^\p{P}+|\p{P}+$/gu, '');
  return {
    sections: reply.sections.map(({ id, lines, materials: positions }) => ({
      id,
      title: outline.sections.find((section) => section.id === id)?.title ?? id,
      lines: cleanLines(lines),
      jokeIds: jokeIdsAt(materials, positions),
    })),
    // One character would be found at both ends by chance.
    callbacks: callbacks.map((callback, index) =>
      index === 0 && plant.length > 1 ? { ...callback, words: plant } : callback,
    ),
  };
}
