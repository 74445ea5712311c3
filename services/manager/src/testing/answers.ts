import {
  Brief,
  Directive,
  DirectiveKind,
  Effort,
  Fields,
  CueKind,
  RenderOptions,
  SectionKind,
  Task,
  type Turn,
  Verdict,
} from '@openmic/protocol';
import type { Order } from '../core/new-show.ts';

export const sectionIds = ['hook', 'bit1', 'bit2', 'bit3', 'callback'];
const callback = { words: '那个包', plantSectionId: 'bit1', landSectionId: 'callback' };

export function order(changes: Partial<Order> = {}): Order {
  return {
    brief: Brief.fromPartial({ topic: '租房', minSeconds: 180, maxSeconds: 300, effort: Effort.MEDIUM }),
    roundLimit: 3,
    tokenCeiling: 1_000_000,
    renderOptions: RenderOptions.create(),
    ...changes,
  };
}

/** A verdict whose rulings follow from its directives. With `search`, retrieval fails. */
export function verdict(directives: Partial<Directive>[] = [], rest: Partial<Verdict> = {}): Verdict {
  const lacks = (...kinds: DirectiveKind[]): boolean =>
    !directives.some(({ kind }) => kind && kinds.includes(kind));
  return Verdict.fromPartial({
    retrievalPassed: !rest.search,
    structurePassed: lacks(DirectiveKind.STRUCTURE, DirectiveKind.DELIVERY),
    safetyPassed: lacks(DirectiveKind.SAFETY),
    lengthPassed: lacks(DirectiveKind.LENGTH),
    directives: directives.map((directive) => Directive.fromPartial({ edit: '改一改', ...directive })),
    score: 70,
    ...rest,
  });
}

/** What a willing agent answers. It depends on the turn's fields alone. */
export function answerTo({ task, fields = Fields.create() }: Turn): Fields {
  switch (task) {
    case Task.PROFILE:
      return Fields.fromPartial({ persona: { speaker: '抠门的租客', taboos: ['地域'] } });
    case Task.OUTLINE: {
      const kindOf = (id: string): SectionKind =>
        id.startsWith('bit') ? SectionKind.BIT : id === 'hook' ? SectionKind.HOOK : SectionKind.CALLBACK;
      const sections = sectionIds.map((id) => ({ id, kind: kindOf(id), title: `${id}的话题` }));
      return Fields.fromPartial({ outline: { title: '拎包入住', sections, callbacks: [callback] } });
    }
    case Task.RETRIEVE: {
      const items = Array.from({ length: 99 }, (_, index) => `joke${index + 1}`)
        .filter((id) => !fields.search?.excludedJokeIds.includes(id))
        .slice(0, 2)
        .map((jokeId) => ({ jokeId, text: `${jokeId}的思路` }));
      return Fields.fromPartial({ materials: { items, embeddingModel: 'embedder' } });
    }
    case Task.PITCH:
      return Fields.fromPartial({ pitch: { sectionId: fields.sectionIds[0], jokes: ['一个包袱'] } });
    case Task.WRITE: {
      const jokeIds: Record<string, string[]> = { bit1: ['joke1'], bit2: ['joke2'] };
      const sections = sectionIds.map((id) => ({
        id,
        title: id,
        lines: linesOf(id, 1, callback.words),
        jokeIds: jokeIds[id],
      }));
      return Fields.fromPartial({ script: { sections, callbacks: [callback] } });
    }
    case Task.REVISE:
      return revision(fields);
    case Task.COACH: {
      const cues = [
        { kind: CueKind.LAUGHTER, line: 1, durationMs: fields.rework?.directives[0] ? 2000 : 1000 },
      ];
      const sections = fields.sectionIds.map((sectionId) => ({ sectionId, cues }));
      return Fields.fromPartial({ coaching: { sections } });
    }
    case Task.REVIEW:
      return Fields.fromPartial({ verdict: verdict() });
    default:
      return Fields.fromPartial({ rendering: { seconds: 200, voice: 'voice' } });
  }
}

/** The next draft of each named section, or of the hook for a note. `plant` changes the callback's words. */
export function revision({ script, rework }: Fields, plant?: string): Fields {
  const named = rework?.note
    ? ['hook']
    : (rework?.directives ?? [])
        .filter(({ kind }) => kind !== DirectiveKind.DELIVERY)
        .map(({ sectionId }) => sectionId);
  const replanted = named.includes(callback.plantSectionId) ? plant : undefined;
  const words = replanted ?? script?.callbacks[0]?.words ?? '';
  const sections = script?.sections
    .filter(({ id }) => named.includes(id))
    .map(({ id, title, lines }) => {
      const draft = Number(/第(\d+)稿/.exec(lines[0] ?? '')?.[1]) + 1;
      return { id, title, lines: linesOf(id, draft, words) };
    });
  return Fields.fromPartial({ script: { sections, callbacks: [{ ...callback, words }] } });
}

function linesOf(id: string, draft: number, words: string): string[] {
  const callsBack = id === callback.plantSectionId || id === callback.landSectionId;
  return [`${id}的第${draft}稿。`, ...(callsBack ? [`我说的是${words}。`] : [])];
}
