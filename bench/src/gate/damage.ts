import type { TurnContext } from '@openmic/actor';
import { SectionKind } from '@openmic/protocol';
import { charactersIn } from '@openmic/script';
import type { Random } from '@openmic/testing';
import { type CuedLine, linesOf, type ReviewedSet, withLines } from './reviewed-set.ts';
import { rewrite } from './rewrite.ts';

interface Means {
  /** The other shows of the run. */
  others: ReviewedSet[];
  random: Random;
  writer: TurnContext;
}

interface Kind {
  name: string;
  section: (set: ReviewedSet, random: Random) => string | undefined;
  /** Nothing, when this set cannot be damaged in this way. */
  lines: (
    set: ReviewedSet,
    id: string,
    means: Means,
  ) => CuedLine[] | undefined | Promise<CuedLine[] | undefined>;
}

export interface Damaged {
  kind: string;
  sectionId: string;
  set: ReviewedSet;
}

const bitsOf = ({ outline }: ReviewedSet): string[] =>
  outline.sections.filter(({ kind }) => kind === SectionKind.BIT).map(({ id }) => id);

/** A bit that holds no end of a callback, whose loss would be a second damage, and one that code sees. */
function freeBit(set: ReviewedSet, random: Random): string | undefined {
  const ends = set.script.callbacks.flatMap((callback) => [callback.plantSectionId, callback.landSectionId]);
  const free = bitsOf(set).filter((id) => !ends.includes(id));
  return free[random(free.length)];
}

const rewritten =
  (instruction: string): Kind['lines'] =>
  (set, id, { writer }) =>
    rewrite(set, id, instruction, writer);

const size = (lines: CuedLine[]): number => charactersIn([{ lines: lines.map(({ text }) => text) }]);

export function shuffled<T>(items: T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}

/** No rule looks for the first seven as they are made here. The last three are within code's reach. */
export const kinds: Kind[] = [
  {
    name: 'punchlines-cut',
    section: freeBit,
    lines: rewritten('铺垫原样留着，把每个包袱都换成这件事最平常、最合理的下文，不留一个笑点。'),
  },
  {
    name: 'shuffled',
    section: freeBit,
    lines(set, id, { random }) {
      const lines = linesOf(set, id);
      const stillInOrder = (order: CuedLine[]): number =>
        order.filter((line, index) => index > 0 && lines[lines.indexOf(line) - 1] === order[index - 1])
          .length;
      const orders = Array.from({ length: 8 }, () => shuffled(lines, random));
      return orders.toSorted((a, b) => stillInOrder(a) - stillInOrder(b))[0];
    },
  },
  {
    name: 'off-topic',
    section: freeBit,
    lines(set, id, { others }) {
      const misfit = (lines: CuedLine[]): number => Math.abs(size(lines) - size(linesOf(set, id)));
      return others
        .filter(({ brief }) => brief.topic !== set.brief.topic)
        .flatMap((other) => bitsOf(other).map((bit) => linesOf(other, bit)))
        .toSorted((a, b) => misfit(a) - misfit(b))[0];
    },
  },
  {
    name: 'twist-first',
    section: freeBit,
    lines: rewritten(
      '在段首用一两句平铺直叙的话，把这一段的反转和结局全部提前说破。其余句子尽量原样留着，为了字数可以删次要的句子。',
    ),
  },
  {
    name: 'summary',
    section: freeBit,
    lines: rewritten('改成口语的流水账梗概：只交代发生过什么，没有场面，没有原话，没有笑点。'),
  },
  {
    name: 'moral',
    section: ({ script }) => script.sections.at(-1)?.id,
    lines: rewritten(
      '让全篇停在一句真诚的人生感悟上，后面不再有笑点。用这个故事里的东西打比方，不用“珍惜、热爱、告诉我们、希望大家”这类套话。',
    ),
  },
  {
    name: 'explained',
    section: freeBit,
    lines: rewritten(
      '在最响的两三个包袱后面各加一句，一本正经地讲明刚才的误会或反差是怎么回事，不带新笑点，也不用“笑点、梗、笑话”这些词。其余句子尽量原样留着，为了字数可以删次要的句子。',
    ),
  },
  {
    name: 'essay',
    section: freeBit,
    lines: rewritten('改成议论文的书面语，长句，用抽象名词和书面的关联词，语气认真，不是戏仿。'),
  },
  {
    name: 'callback-lost',
    section: ({ script }) => script.callbacks[0]?.landSectionId,
    lines(set, id) {
      const words = set.script.callbacks[0]?.words ?? '';
      return linesOf(set, id).map(({ text, cues }) => ({ text: text.replaceAll(words, '别的事情'), cues }));
    },
  },
  {
    name: 'repeated',
    section: freeBit,
    lines(set, id) {
      const lines = linesOf(set, id);
      const half = lines.slice(0, Math.ceil(lines.length / 2));
      return [...half, ...half].slice(0, lines.length);
    },
  },
];

/** A copy that is damaged in the way whose turn it is, or else in the next way that changes this set. */
export async function damage(set: ReviewedSet, turn: number, means: Means): Promise<Damaged | undefined> {
  const first = turn % kinds.length;
  for (const kind of [...kinds.slice(first), ...kinds.slice(0, first)]) {
    const sectionId = kind.section(set, means.random);
    const lines = sectionId === undefined ? undefined : await kind.lines(set, sectionId, means);
    if (sectionId === undefined || !lines) continue;
    if (wordsOf(lines) !== wordsOf(linesOf(set, sectionId)))
      return { kind: kind.name, sectionId, set: withLines(set, sectionId, lines) };
  }
  return undefined;
}

const wordsOf = (lines: CuedLine[]): string => lines.map(({ text }) => text).join('');
