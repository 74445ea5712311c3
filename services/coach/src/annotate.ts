import type { Handler } from '@openmic/actor';
import { block, prompt, quote, scriptBlock, stageBlock, styleBlock } from '@openmic/prompting';
import { DirectiveKind, Effort, type Task } from '@openmic/protocol';
import { numberLines } from '@openmic/script';
import { fullMarks, shortMarks } from './marks-reply.ts';
import { toCoaching } from './to-coaching.ts';

/** Cues for the sections that have none. The reply names lines and quotes words, so it cannot change the script. */
export const annotate: Handler<Task.COACH> = async (inputs, turn) => {
  const { brief, script, rework, sectionIds } = inputs;
  const lines = numberLines(script);
  const wanted = lines.filter(({ sectionId }) => sectionIds.includes(sectionId));
  const { task, reply } =
    brief.effort === Effort.LOW ? shortMarks(wanted, lines.length) : fullMarks(lines.length);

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
      [stageBlock(inputs), scriptBlock(script), feedback, styleBlock(brief, 'coach'), task, scope],
      reply,
    ),
    temperature: 0.3,
    maxTokens: 600 + wanted.length * 60,
  });
  return toCoaching(marks, script, sectionIds);
};
