import { Effort, SectionKind, type Show, Task, type TaskName } from '@openmic/protocol';
import { currentRound } from './rounds.ts';

export interface Step {
  task: TaskName;
  sectionIds: string[];
}

const only = (task: TaskName, sectionIds: string[] = []): Step[] => [{ task, sectionIds }];

/** The turn order: the first thing that the blackboard lacks is what happens next. */
export function nextSteps(show: Show): Step[] {
  if (show.outcome) return show.renderOptions && !show.rendering ? only(Task.RENDER) : [];
  if (!show.persona) return only(Task.PROFILE);
  if (!show.outline) return only(Task.OUTLINE);

  const round = currentRound(show);
  if (!round.materials) return only(Task.RETRIEVE);
  if (!round.script && !round.rework) {
    // A show that an earlier release began had fewer pitches, and its draft can use no more.
    if (show.openTurns.some(({ task }) => task === Task.WRITE)) return only(Task.WRITE);
    const pitches = (show.brief?.effort === Effort.LOW ? [] : show.outline.sections)
      .filter(
        // The callback's pitch is for the whole ending.
        ({ id, kind }) =>
          kind !== SectionKind.CLOSING && !round.pitches.some(({ sectionId }) => sectionId === id),
      )
      .flatMap(({ id }) => only(Task.PITCH, [id]));
    return pitches.length > 0 ? pitches : only(Task.WRITE);
  }
  if (!round.script || round.reopened) return only(Task.REVISE);

  const coached = new Set(round.coaching?.sections.map(({ sectionId }) => sectionId));
  const uncoached = round.script.sections.map(({ id }) => id).filter((id) => !coached.has(id));
  if (uncoached.length > 0) return only(Task.COACH, uncoached);
  return round.verdict ? [] : only(Task.REVIEW);
}
