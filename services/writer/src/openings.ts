import { SectionKind } from '@openmic/protocol';

/** The moves of a told story, each with the everyday words that start it. */
const moves = {
  confess: ['我这个人', '说实话'],
  compare: ['别人', '人家'],
  scene: ['有一次', '还有一回', '最离谱的是', '上个月', '有天晚上'],
  think: ['我心想', '我还以为', '我当时'],
  talk: ['我就问', '我说', '我赶紧说'],
  twist: ['结果', '没想到', '谁知道'],
  worsen: ['更惨的是', '第二天', '关键是'],
  tag: ['这就好比', '气得我', '从那以后', '搞得我'],
  return: ['昨天', '前两天'],
  close: ['现在我', '到今天'],
};

type Move = keyof typeof moves;

const bit: Move[] = ['scene', 'think', 'talk', 'twist', 'worsen', 'tag'];
const orders: Partial<Record<SectionKind, Move[]>> = {
  [SectionKind.HOOK]: ['confess', 'compare', 'tag'],
  [SectionKind.CALLBACK]: ['return', 'twist', 'talk'],
  [SectionKind.CLOSING]: ['close', 'twist'],
};

interface Place {
  kind: SectionKind;
  /** How many lines of the section come before. */
  position: number;
  /** The set's other lines. The opening that they use least is taken. */
  said: readonly string[];
  avoid: readonly string[];
}

/**
 * The first words of a section's next lines. Left to itself, a small model retells its instructions or copies an
 * earlier line; started on a connective, it stays in the first person and has to move the story on.
 */
export function nextOpenings({ kind, position, said, avoid }: Place, count: number): string[] {
  const order = orders[kind] ?? bit;
  const chosen: string[] = [];
  const uses = (words: string): number =>
    [...said, ...chosen].filter((line) => line.startsWith(words)).length;
  for (let line = position; line < position + count; line++) {
    // A section has one first line, so the moves after it are the ones that come round again.
    const move = order[line === 0 ? 0 : 1 + ((line - 1) % (order.length - 1))] ?? 'twist';
    const allowed = moves[move].filter((words) => !avoid.some((word) => words.includes(word)));
    chosen.push(allowed.toSorted((a, b) => uses(a) - uses(b))[0] ?? '');
  }
  return chosen;
}
