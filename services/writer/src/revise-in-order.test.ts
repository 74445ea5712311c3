import type { TurnContext } from '@openmic/actor';
import { Brief, DirectiveKind, Materials, Outline, Persona, Rework, SectionKind } from '@openmic/protocol';
import { expect, test } from 'vitest';
import { reviseInOrder } from './revise-in-order.ts';

const lines = [
  '我那间房是客厅隔出来的，窗户画在墙上。',
  '中介说采光很稳定，一年四季都是正午。',
  '钥匙就一把，平时寄存在楼下小卖部。',
  '老板娘比我还清楚，我几点下班。',
];

/** Revises the one section with a model that has exactly these replies. */
async function revised(
  { lines: written = lines, ...directive }: any,
  ...replies: string[][]
): Promise<string[] | undefined> {
  const turn = {
    async ask() {
      const reply = replies.shift();
      if (!reply) throw new Error('A surprise question.');
      return { lines: Object.fromEntries(reply.entries()) };
    },
  } as unknown as TurnContext;
  const script = await reviseInOrder(
    {
      brief: Brief.fromPartial({ topic: '租房' }),
      persona: Persona.create(),
      outline: Outline.fromPartial({ sections: [{ id: 'bit1', kind: SectionKind.BIT }] }),
      materials: Materials.fromPartial({ items: [{ jokeId: 'new', text: '把缺点说成卖点' }] }),
      script: {
        sections: [{ id: 'bit1', title: '隔断', lines: written, jokeIds: ['old'] }],
        callbacks: [{ words: '小卖部', plantSectionId: 'bit1', landSectionId: 'callback' }],
      },
      rework: Rework.fromPartial({ directives: [{ sectionId: 'bit1', ...directive }] }),
    },
    ['bit1'],
    turn,
  );
  expect(replies).toEqual([]);
  return script.sections[0]?.lines;
}

test('a long section loses its last lines with no model call, and keeps the planted words', async () => {
  expect(await revised({ kind: DirectiveKind.LENGTH, characters: 35 })).toEqual([lines[0], lines[2]]);
});

test('a long section with no line to spare is written anew', async () => {
  const anew = '小卖部替我收着钥匙。';
  expect(await revised({ kind: DirectiveKind.LENGTH, characters: 12, lines: [lines[2]] }, [anew])).toEqual([
    anew,
  ]);
});

test('a short section grows at its end', async () => {
  const more = '结果上周我出差三天，她替我报了失踪。';
  expect(await revised({ kind: DirectiveKind.LENGTH, characters: 90 }, [more])).toEqual([...lines, more]);
});

test('an unsafe line is replaced, and may not come back as its own replacement', async () => {
  const other = '我问能不能开窗，他递给我一块橡皮。';
  const result = await revised({ kind: DirectiveKind.SAFETY, quote: lines[1] }, [lines[1]!], [other]);
  expect(result).toEqual(lines.with(1, other));
});

test('a section whose material was withdrawn is written anew, with its planted words', async () => {
  const anew = [
    '有一次半夜停电，整层楼只有我没发现。',
    '小卖部卖我蜡烛，还劝我顺便许个愿搬走。',
    '没想到愿望当天就灵了，房东要卖房。',
  ];
  expect(await revised({ kind: DirectiveKind.MATERIAL }, anew)).toEqual(anew);
});
