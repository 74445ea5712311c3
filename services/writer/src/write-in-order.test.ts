import type { TurnContext } from '@openmic/actor';
import { Brief, Materials, Outline, Persona, SectionKind } from '@openmic/protocol';
import { expect, test } from 'vitest';
import type { z } from 'zod';
import { writeInOrder } from './write-in-order.ts';

/** Writes a hook, three bits and a closing. The model's lines have this many characters, and never echo. */
async function written(bitCharacters: number, lineCharacters: number) {
  const openings: string[] = [];
  let [inFlight, mostInFlight, next] = [0, 0, 0x4e00];
  const turn = {
    async ask({ schema }: { schema: z.ZodObject<{ lines: z.ZodObject }> }) {
      mostInFlight = Math.max(mostInFlight, ++inFlight);
      await Promise.resolve();
      inFlight -= 1;
      const lines = Object.entries(schema.shape.lines.shape).map(([key, { description }]) => {
        const opening = description.replace('…', '');
        openings.push(opening);
        const rest = Array.from({ length: lineCharacters - opening.length }, () =>
          String.fromCodePoint(next++),
        );
        return [key, `${opening}${rest.join('')}。`];
      });
      return { lines: Object.fromEntries(lines) };
    },
  } as unknown as TurnContext;
  const sections = [
    { id: 'hook', kind: SectionKind.HOOK, characters: 90 },
    ...['bit1', 'bit2', 'bit3'].map((id) => ({ id, kind: SectionKind.BIT, characters: bitCharacters })),
    { id: 'closing', kind: SectionKind.CLOSING, characters: 60 },
  ];
  const script = await writeInOrder(
    {
      brief: Brief.fromPartial({ topic: '租房' }),
      persona: Persona.create(),
      outline: Outline.fromPartial({ sections }),
      materials: Materials.create(),
      pitches: [],
    },
    turn,
  );
  return { lineCounts: script.sections.map(({ lines }) => lines.length), mostInFlight, openings };
}

test('the hook and the long bits start side by side, each line on an opening of its own', async () => {
  const { lineCounts, mostInFlight, openings } = await written(180, 30);
  expect(mostInFlight).toBe(4);
  expect(lineCounts).toEqual([3, 6, 6, 6, 2]);
  expect(new Set(openings.slice(0, 21)).size).toBe(21);
});

test('a bit that started early still gives up lines when the sections before it ran long', async () => {
  expect((await written(180, 40)).lineCounts).toEqual([3, 5, 4, 5, 1]);
});

test('short sections wait for the length of those before them', async () => {
  expect((await written(90, 30)).mostInFlight).toBe(1);
});
