import { isDeepStrictEqual } from 'node:util';
import {
  declarationOf,
  type Fields,
  filledFields,
  Search,
  SectionKind,
  type Show,
  Task,
  type TurnRecord,
} from '@openmic/protocol';
import { mergeRevision, revisionFault } from './merge-revision.ts';
import { baseOf, currentRound } from './rounds.ts';
import { withEarlierObjections } from './safety.ts';
import { withoutFutileSearch } from './spent-search.ts';
import { verdictFault } from './verdict-fault.ts';

/** Writes the answer to its place on the blackboard. When it does not fit, writes nothing and says why. */
export function applyAnswer(show: Show, turn: TurnRecord, answer: Fields): string | undefined {
  const { owns } = declarationOf(turn.task);
  if (!isDeepStrictEqual(filledFields(answer), [owns])) return `it must hold ${owns} and nothing else`;

  const round = currentRound(show);
  const { persona, outline, materials, pitch, script, coaching, verdict, rendering } = answer;
  if (persona) show.persona = persona;
  if (materials) round.materials = materials;
  if (rendering) [show.rendering, show.earlierRendering] = [rendering, undefined];
  if (verdict && round.script) {
    const fault = verdictFault(round.script, verdict);
    if (fault) return fault;
    round.verdict = withEarlierObjections(show, round.script, withoutFutileSearch(round, verdict));
  }
  if (outline) {
    if (outline.sections.length === 0) return 'the outline has no section';
    if (new Set(outline.sections.map(({ id }) => id)).size < outline.sections.length)
      return 'the outline has a section twice';
    show.outline = outline;
    if (show.persona && outline.speaker !== '') show.persona.speaker = outline.speaker;
    const subtopics = outline.sections
      .filter(({ kind }) => kind === SectionKind.BIT)
      .map(({ title }) => title);
    round.search = Search.fromPartial({ keywords: subtopics });
  }
  if (pitch) {
    if (!isDeepStrictEqual([pitch.sectionId], turn.sectionIds)) return 'the pitch is for another section';
    // Sorted, so that the show does not depend on which pitch came first.
    round.pitches = [...round.pitches, pitch].toSorted((a, b) => a.sectionId.localeCompare(b.sectionId));
  }
  if (coaching) {
    const coached = coaching.sections.map(({ sectionId }) => sectionId);
    if (!isDeepStrictEqual(coached, turn.sectionIds)) return 'the cues are for other sections';
    round.coaching = { sections: [...(round.coaching?.sections ?? []), ...coaching.sections] };
  }
  if (script?.sections.some(({ lines }) => lines.length === 0)) return 'a section is empty';
  if (script && turn.task === Task.WRITE) {
    const ids = (sections: { id: string }[] = []): string[] => sections.map(({ id }) => id);
    if (!isDeepStrictEqual(ids(script.sections), ids(show.outline?.sections)))
      return "the sections are not the outline's";
    round.script = script;
  }
  if (script && turn.task === Task.REVISE) {
    const before = round.script ?? baseOf(show, round)?.script;
    const rework = round.reopened ?? round.rework;
    if (!before || !rework) return 'there is no script to revise';
    const fault = revisionFault(before, script, rework);
    if (fault) return fault;
    mergeRevision(round, before, script);
  }
  return undefined;
}
