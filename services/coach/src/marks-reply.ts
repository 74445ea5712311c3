import { position, text } from '@openmic/prompting';
import type { NumberedLine } from '@openmic/script';
import { z } from 'zod';
import type { Marks } from './to-coaching.ts';

interface MarksQuestion {
  task: string;
  reply: z.ZodType<Marks>;
}

const longestRun = 3;

const quotedWords = (lineCount: number) =>
  z.array(z.object({ line: position(lineCount, '行号'), words: text('这一行里的原词') }));

export function fullMarks(lineCount: number): MarksQuestion {
  const line = position(lineCount, '行号');
  const quoted = quotedWords(lineCount);
  const size = z.enum(['small', 'medium', 'big']);
  return {
    task: `你是表演指导，不改一个字，只按行号标记。
laughs：观众真会笑的行，大多是small或medium，全场最炸的几处才是big。pauseBefore抄出这一行里抖包袱的那几个字，演员会在它前面停一下；顺嘴追的包袱不用停，留空。
emphasis、slow、fast：从那一行原样抄出要重读、放慢、加快的字。fillers：在行首加一个语气词。这几样少而准。applause：中途值得鼓掌的行，可以没有。`,
    reply: z.object({
      laughs: z.array(z.object({ line, size, pauseBefore: z.string().describe('原词或留空') })),
      emphasis: quoted,
      slow: quoted,
      fast: quoted,
      fillers: z.array(z.object({ line, sound: z.enum(['呃', '嗯', '哎', '唉', '就是', '那个']) })),
      applause: z.array(line),
    }),
  };
}

/** Given the whole set to choose from, a small model counts up from line 1. So it picks one line from each short run. */
export function shortMarks(wanted: NumberedLine[], lineCount: number): MarksQuestion {
  const runs = [...Map.groupBy(wanted, ({ sectionId }) => sectionId).values()].flatMap(evenRuns);
  const choices = runs.map(
    ([first, last]) => [`${first}-${last}`, z.int().min(first).max(last).describe('行号')] as const,
  );
  return {
    task: '你是表演指导，不改一个字。在每个行号范围里挑出最像包袱的一行，再挑几个要重读的词。',
    reply: z
      .object({ laughs: z.object(Object.fromEntries(choices)), emphasis: quotedWords(lineCount).max(3) })
      .transform(({ laughs, emphasis }) => ({
        laughs: Object.values(laughs).map((line) => ({ line })),
        emphasis,
      })),
  };
}

/** The first and last line numbers of each run. */
function evenRuns(lines: NumberedLine[]): [number, number][] {
  const count = Math.ceil(lines.length / longestRun);
  const start = (run: number): number => (lines[0]?.number ?? 1) + Math.floor((run * lines.length) / count);
  return Array.from({ length: count }, (_, run) => [start(run), start(run + 1) - 1]);
}
