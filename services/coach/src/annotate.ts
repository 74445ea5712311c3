import type { Handler } from '@openmic/actor';
import { block, position, prompt, quote, scriptBlock, stageBlock, text } from '@openmic/prompting';
import { DirectiveKind, Effort, type Task } from '@openmic/protocol';
import { numberLines } from '@openmic/script';
import { z } from 'zod';
import { type Marks, toCoaching } from './to-coaching.ts';

const fullTask = `你是表演指导，不改一个字，只按行号标记。
laughs：观众真会笑的行，大多是small或medium，全场最炸的几处才是big。pauseBefore抄出这一行里抖包袱的那几个字，演员会在它前面停一下；顺嘴追的包袱不用停，留空。
emphasis、slow、fast：从那一行原样抄出要重读、放慢、加快的字。fillers：在行首加一个语气词。这几样少而准。applause：中途值得鼓掌的行，可以没有。`;

const shortTask = '你是表演指导，不改一个字。按行号挑出最好笑的几行，从头到尾都要有；再挑几个要重读的词。';

function replyShapes(
  lineCount: number,
  markedCount: number,
): { full: z.ZodType<Marks>; short: z.ZodType<Marks> } {
  const line = position(lineCount, '行号');
  const quoted = z.array(z.object({ line, words: text('这一行里的原词') }));
  const size = z.enum(['small', 'medium', 'big']);
  return {
    full: z.object({
      laughs: z.array(z.object({ line, size, pauseBefore: z.string().describe('原词或留空') })),
      emphasis: quoted,
      slow: quoted,
      fast: quoted,
      fillers: z.array(z.object({ line, sound: z.enum(['呃', '嗯', '哎', '唉', '就是', '那个']) })),
      applause: z.array(line),
    }),
    short: z.object({
      laughs: z
        .array(z.object({ line }))
        .min(Math.ceil(markedCount / 4))
        .max(Math.ceil(markedCount / 2)),
      emphasis: quoted.max(3),
    }),
  };
}

/** Cues for the sections that have none. The reply names lines and quotes words, so it cannot change the script. */
export const annotate: Handler<Task.COACH> = async (inputs, turn) => {
  const { brief, script, rework, sectionIds } = inputs;
  const lines = numberLines(script);
  const wanted = lines.filter(({ sectionId }) => sectionIds.includes(sectionId));
  const short = brief.effort === Effort.LOW;
  const shapes = replyShapes(lines.length, wanted.length);

  const feedback = block(
    '表演意见',
    rework.directives
      .filter(({ kind, sectionId }) => kind === DirectiveKind.DELIVERY && sectionIds.includes(sectionId))
      .map(({ sectionId, quote: line, edit }) => `#${sectionId} ${line && quote(line)}：${edit}`),
  );
  const scope =
    wanted.length < lines.length && `这次只标${sectionIds.map((id) => `#${id}`).join('、')}里的行。`;
  const marks = await turn.ask({
    name: 'cues',
    ...prompt(
      [stageBlock(inputs), scriptBlock(script), feedback, short ? shortTask : fullTask, scope],
      short ? shapes.short : shapes.full,
    ),
    temperature: 0.3,
    maxTokens: 600 + wanted.length * 60,
  });
  return toCoaching(marks, script, sectionIds);
};
