import { readFile } from 'node:fs/promises';
import { badInput, describeError } from '@openmic/errors';
import { deliveredRound } from '@openmic/manager';
import { type Cue, Effort, type Inputs, Materials, Rework, Show, type Task } from '@openmic/protocol';

/** All that QA is given. */
export type ReviewedSet = Inputs<Task.REVIEW>;

export interface Original {
  file: string;
  set: ReviewedSet;
}

/** A line with its cues, which follow it when it moves. */
export interface CuedLine {
  text: string;
  cues: Cue[];
}

/** The show's delivered round, to be reviewed afresh. Its materials are marked final, so only the writing is judged. */
export async function readSet(file: string): Promise<Original> {
  const hint = 'Give the show.json that `openmic make --out` writes for a finished show.';
  const show = await readFile(file, 'utf8')
    .then((text) => Show.fromJSON(JSON.parse(text)))
    .catch((error: unknown) => {
      throw badInput(`${file} cannot be read as a show: ${describeError(error)}`, hint);
    });
  const { brief, persona, outline } = show;
  const { script, coaching, materials } = deliveredRound(show) ?? {};
  if (!brief || !persona || !outline || !script || !coaching)
    throw badInput(`${file} has no delivered set.`, hint);
  const set = {
    brief: brief.effort === Effort.LOW ? { ...brief, effort: Effort.MEDIUM } : brief,
    persona,
    outline,
    script,
    coaching,
    materials: Materials.fromPartial({ ...materials, exhausted: true }),
    rework: Rework.create(),
  };
  return { file, set };
}

export function linesOf({ script, coaching }: ReviewedSet, id: string): CuedLine[] {
  const cues = coaching.sections.find(({ sectionId }) => sectionId === id)?.cues ?? [];
  const lines = script.sections.find((section) => section.id === id)?.lines ?? [];
  return lines.map((text, index) => ({ text, cues: cues.filter(({ line }) => line === index + 1) }));
}

export function withLines(set: ReviewedSet, id: string, lines: CuedLine[]): ReviewedSet {
  const sections = set.script.sections.map((section) =>
    section.id === id ? { ...section, lines: lines.map(({ text }) => text) } : section,
  );
  const cues = lines.flatMap((line, index) => line.cues.map((cue) => ({ ...cue, line: index + 1 })));
  const others = set.coaching.sections.filter(({ sectionId }) => sectionId !== id);
  return {
    ...set,
    script: { ...set.script, sections },
    coaching: { sections: [...others, { sectionId: id, cues }] },
  };
}
