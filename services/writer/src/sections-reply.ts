import { text } from '@openmic/prompting';
import type { Callback, Materials, Outline, Script, Section } from '@openmic/protocol';
import { says } from '@openmic/script';
import { z } from 'zod';
import { cleanLines, jokeIdsAt } from './lines.ts';

export interface SectionsReply {
  sections: Record<string, { lines: string[]; materials: number[] }>;
  plant: string;
}

/** The reply that holds several sections at once: the whole set, or the part of it that is revised. `notes` come first. */
export function sectionsReply(ids: string[], notes: z.ZodRawShape = {}): z.ZodType<SectionsReply> {
  const section = () =>
    z.object({
      lines: z.array(text('一行台词')).min(1),
      materials: z.array(z.int().describe('借了思路的素材编号，可留空')),
    });
  return z.object({
    ...notes,
    sections: z.object(Object.fromEntries(ids.map((id) => [id, section()]))),
    plant: text('前后两处都原样出现的那个词'),
  });
}

/** What makes a reply unusable, in words for the model. */
export function shapeProblem(reply: SectionsReply): string | undefined {
  const empty = Object.entries(reply.sections).find(([, { lines }]) => cleanLines(lines).length === 0);
  return empty && `${empty[0]}里没有能说出口的台词。`;
}

export function toSections(reply: SectionsReply, outline: Outline, materials: Materials): Section[] {
  return outline.sections.flatMap(({ id, title }) => {
    const written = reply.sections[id];
    return written
      ? [{ id, title, lines: cleanLines(written.lines), jokeIds: jokeIdsAt(materials, written.materials) }]
      : [];
  });
}

/** The callbacks, the first of them with the words that the writer says it planted, if `locate` finds them. */
export function replanted(
  reply: Pick<SectionsReply, 'plant'>,
  callbacks: Callback[],
  locate: (callback: Callback) => Callback | undefined,
): Callback[] {
  const words = reply.plant.replaceAll(/^\p{P}+|\p{P}+$/gu, '');
  // One character would be found at both ends by chance.
  return callbacks.map(
    (callback, index) => (index === 0 && words.length > 1 && locate({ ...callback, words })) || callback,
  );
}

/** The revised sections with the set's callbacks. The planted words can change only where they are planted. */
export function asRevision(
  sections: Section[],
  reply: Pick<SectionsReply, 'plant'>,
  callbacks: Callback[],
): Script {
  const planted = (callback: Callback): Callback | undefined =>
    sections.some((section) => section.id === callback.plantSectionId && says(section, callback.words))
      ? callback
      : undefined;
  return { sections, callbacks: replanted(reply, callbacks, planted) };
}
