import { DirectiveKind, Effort, Fields, filledFields, Route, Search, Status, Task } from '@openmic/protocol';
import { describe, expect, test } from 'vitest';
import { order, revision, sectionIds, verdict } from '../testing/answers.ts';
import { Rehearsal } from '../testing/rehearsal.ts';

const { PROFILE, OUTLINE, RETRIEVE, PITCH, WRITE, REVISE, COACH, REVIEW, RENDER } = Task;
const rewrite = (sectionId: string) => ({ kind: DirectiveKind.STRUCTURE, sectionId });
const delivery = (sectionId: string) => ({ kind: DirectiveKind.DELIVERY, sectionId });
const excluding = (jokeId: string, keywords = ['押金']) =>
  Search.fromPartial({ keywords, excludedJokeIds: [jokeId], feedback: [{ jokeId, note: '太老' }] });

function changedSections({ show }: Rehearsal) {
  const [before, after] = show.rounds.slice(-2).map(({ script }) => script!.sections);
  return after!
    .filter((section, index) => JSON.stringify(section) !== JSON.stringify(before![index]))
    .map(({ id }) => id);
}

describe('the first round', () => {
  test('two passes finish the show in one round', () => {
    const stage = new Rehearsal();
    expect(stage.playOut()).toEqual([
      PROFILE,
      OUTLINE,
      RETRIEVE,
      PITCH,
      PITCH,
      PITCH,
      PITCH,
      PITCH,
      WRITE,
      COACH,
      REVIEW,
      RENDER,
    ]);
    expect(stage.show).toMatchObject({ status: Status.APPROVED, outcome: { round: 1, approved: true } });
  });

  test('the pitches are open side by side, and the writer gets them all', () => {
    const stage = new Rehearsal();
    stage.until(PITCH);
    expect(stage.open.map(({ fields }) => fields!.sectionIds)).toEqual([
      ['hook'],
      ['bit1'],
      ['bit2'],
      ['bit3'],
      ['callback'],
    ]);
    for (const turn of stage.open.toReversed()) stage.finish(turn);
    expect(stage.next.fields!.pitches.map(({ sectionId }) => sectionId)).toEqual([
      'bit1',
      'bit2',
      'bit3',
      'callback',
      'hook',
    ]);
  });

  test('low effort has no pitches, and a script-only show no render', () => {
    const stage = new Rehearsal({
      brief: { ...order().brief, effort: Effort.LOW },
      renderOptions: undefined,
    });
    expect(stage.playOut()).toEqual([PROFILE, OUTLINE, RETRIEVE, WRITE, COACH, REVIEW]);
    expect(stage.show.status).toBe(Status.APPROVED);
  });

  test("retrieval starts from the outline's subtopics", () => {
    const { search } = new Rehearsal().until(RETRIEVE).fields!;
    expect(search!.keywords).toEqual(['bit1的话题', 'bit2的话题', 'bit3的话题']);
  });

  test('each task is sent the fields that it declares, and no other', () => {
    const stage = new Rehearsal();
    stage.review(verdict([rewrite('hook')], { search: excluding('joke2') }));
    stage.playOut();
    const expected: Record<string, string> = {
      [PROFILE]: 'brief',
      [OUTLINE]: 'brief persona',
      [RETRIEVE]: 'brief persona search materials',
      [PITCH]: 'brief persona outline materials sectionIds',
      [WRITE]: 'brief persona outline materials pitches',
      [REVISE]: 'brief persona outline materials script rework',
      [COACH]: 'brief persona sectionIds script rework',
      [REVIEW]: 'brief persona outline materials script rework coaching',
      [RENDER]: 'persona booking renderOptions',
    };
    expect(new Set(stage.sent.map(({ task }) => task))).toEqual(new Set(Object.keys(expected)));
    for (const { task, fields } of stage.sent) expect(filledFields(fields!).join(' ')).toBe(expected[task]);
  });
});

describe('retrieval fails and the writing passes', () => {
  test('it retrieves again, and reworks only the section that used the excluded joke', () => {
    const stage = new Rehearsal();
    stage.review(verdict([], { search: excluding('joke2') }));
    expect(stage.next.fields).toMatchObject({
      search: excluding('joke2'),
      materials: { items: [{ jokeId: 'joke1' }] },
    });
    expect(stage.playOut()).toEqual([RETRIEVE, REVISE, COACH, REVIEW, RENDER]);
    expect(stage.show.rounds[1]).toMatchObject({
      route: Route.RETRIEVE,
      rework: { directives: [{ kind: DirectiveKind.MATERIAL, sectionId: 'bit2' }] },
    });
    expect(changedSections(stage)).toEqual(['bit2']);
  });

  test('the writer and the coach rest when no section used the excluded joke', () => {
    const stage = new Rehearsal();
    stage.review(verdict([], { search: excluding('joke9') }));
    expect(stage.playOut()).toEqual([RETRIEVE, REVIEW, RENDER]);
    expect(changedSections(stage)).toEqual([]);
  });

  test('exclusions add up over the rounds, and keywords stay until new ones come', () => {
    const stage = new Rehearsal();
    stage.review(verdict([], { search: excluding('joke1') }));
    stage.review(verdict([], { search: excluding('joke2', []) }));
    expect(stage.next.fields!.search).toMatchObject({
      keywords: ['押金'],
      excludedJokeIds: ['joke1', 'joke2'],
    });
  });
});

describe('the corpus has nothing more', () => {
  function findNothing(stage: Rehearsal) {
    const materials = { ...stage.next.fields!.materials, exhausted: true };
    stage.finish(stage.next, { answer: Fields.fromPartial({ materials }) });
  }

  test('an unchanged set is not reviewed again', () => {
    const stage = new Rehearsal();
    stage.review(verdict([], { search: Search.fromPartial({ keywords: ['押金'] }) }));
    findNothing(stage);
    expect(stage.playOut()).toEqual([RENDER]);
    expect(stage.show.outcome).toMatchObject({ round: 2, approved: true });
  });

  test('a changed set is reviewed, and a verdict that asks for another search gets none', () => {
    const stage = new Rehearsal({ roundLimit: 5 });
    stage.review(verdict([], { search: excluding('joke2') }));
    findNothing(stage);
    stage.review(verdict([rewrite('hook')], { search: excluding('joke1') }));
    stage.review(verdict([], { search: excluding('joke1') }));
    expect(stage.show.rounds.map(({ route }) => route)).toEqual([Route.FIRST, Route.RETRIEVE, Route.REWRITE]);
    expect(stage.show.outcome).toMatchObject({ round: 3, approved: true });
  });

  test('after QA throws out all of two searches, the set goes on with no materials', () => {
    const stage = new Rehearsal();
    for (const excludedJokeIds of [
      ['joke1', 'joke2'],
      ['joke3', 'joke4'],
    ])
      stage.review(verdict([], { search: Search.fromPartial({ excludedJokeIds }) }));
    expect(stage.playOut()).toEqual([RENDER]);
    expect(stage.show.rounds[2]!.materials).toMatchObject({ items: [], exhausted: true });
    expect(stage.show.status).toBe(Status.APPROVED);
  });
});

describe('the writing fails and retrieval passes', () => {
  test('it rewrites and coaches the named section on the same materials, and leaves the rest byte for byte', () => {
    const stage = new Rehearsal();
    stage.review(verdict([rewrite('bit3')]));
    expect(stage.playOut()).toEqual([REVISE, COACH, REVIEW, RENDER]);

    const [first, second] = stage.show.rounds;
    const untouched = (round: typeof first) =>
      round!.coaching!.sections.filter(({ sectionId }) => sectionId !== 'bit3');
    expect(second).toMatchObject({ route: Route.REWRITE, materials: first!.materials });
    expect(changedSections(stage)).toEqual(['bit3']);
    expect(untouched(second)).toEqual(untouched(first));
    expect(stage.sent.findLast(({ task }) => task === COACH)!.fields!.sectionIds).toEqual(['bit3']);
    expect(stage.sent.at(-1)!.fields!.booking!.markup).toContain('bit3的第2稿。[laughter 2s]');
  });

  test('a delivery directive goes to the coach alone', () => {
    const stage = new Rehearsal();
    stage.review(verdict([delivery('bit2')]));
    expect(stage.next.fields).toMatchObject({
      sectionIds: ['bit2'],
      rework: { directives: [delivery('bit2')] },
    });
    expect(stage.playOut()).toEqual([COACH, REVIEW, RENDER]);
    expect(changedSections(stage)).toEqual([]);
  });

  test('with both kinds of directive, the coach gets the rewritten section and its own', () => {
    const stage = new Rehearsal();
    stage.review(verdict([delivery('bit2'), rewrite('hook')]));
    expect(stage.until(COACH).fields!.sectionIds).toEqual(['hook', 'bit2']);
    expect(changedSections(stage)).toEqual(['hook']);
  });

  test.each(['bit3', 'bit2', 'encore'])(
    'a revision of %s, which was not named for the writer, is refused',
    (id) => {
      const stage = new Rehearsal();
      stage.review(verdict([rewrite('hook'), delivery('bit2')]));
      const answer = Fields.fromPartial({ script: { sections: [{ id, lines: ['我顺手改了。'] }] } });
      expect(stage.finish(stage.next, { answer }).receipt.accepted).toBe(false);
      expect(stage.show.rounds[1]!.script).toBeUndefined();
    },
  );
});

describe('both fail', () => {
  test('it retrieves again, then rewrites what was named and what used an excluded joke', () => {
    const stage = new Rehearsal();
    stage.review(verdict([rewrite('hook')], { search: excluding('joke2') }));
    expect(stage.playOut()).toEqual([RETRIEVE, REVISE, COACH, REVIEW, RENDER]);
    expect(stage.show.rounds[1]!.route).toBe(Route.BOTH);
    expect(changedSections(stage)).toEqual(['hook', 'bit2']);
  });

  test('the writer gets the previous script, materials, directives, retrieval verdict and ids to preserve', () => {
    const stage = new Rehearsal();
    const failed = verdict([{ ...rewrite('hook'), edit: '开场太慢' }], { search: excluding('joke2') });
    stage.review(failed);
    expect(stage.until(REVISE).fields).toMatchObject({
      script: stage.show.rounds[0]!.script,
      materials: { items: [{ jokeId: 'joke1' }, { jokeId: 'joke3' }] },
      rework: {
        directives: [failed.directives[0], { kind: DirectiveKind.MATERIAL, sectionId: 'bit2' }],
        retrieval: excluding('joke2'),
        preservedJokeIds: ['joke1'],
      },
    });
  });
});

describe('callbacks', () => {
  function replanted(...named: string[]) {
    const stage = new Rehearsal();
    stage.review(verdict(named.map(rewrite)));
    stage.finish(stage.next, { answer: revision(stage.next.fields!, '那把钥匙') });
    return stage;
  }

  test('a callback reopens in the same round when its planted words change', () => {
    const stage = replanted('bit1');
    expect(stage.next.fields!.rework!.directives).toMatchObject([
      { sectionId: 'callback', edit: expect.stringContaining('那把钥匙') },
    ]);
    expect(stage.playOut()).toEqual([REVISE, COACH, REVIEW, RENDER]);
    expect(changedSections(stage)).toEqual(['bit1', 'callback']);
    expect(stage.show.rounds[1]!.script!.sections.at(-1)!.lines).toContain('我说的是那把钥匙。');
  });

  test('it stays shut when the planted words survive the rewrite', () => {
    const stage = new Rehearsal();
    stage.review(verdict([rewrite('bit1')]));
    expect(stage.playOut()).toEqual([REVISE, COACH, REVIEW, RENDER]);
  });

  test('it stays shut when both ends change together', () => {
    expect(replanted('bit1', 'callback').next.task).toBe(COACH);
  });

  test('it reopens only once in a round, even if the writer misses it again', () => {
    const stage = replanted('bit1');
    const answer = Fields.fromPartial({
      script: { sections: [{ id: 'callback', lines: ['还是没接住。'] }] },
    });
    stage.finish(stage.next, { answer });
    expect(stage.next.task).toBe(COACH);
    expect(stage.show.rounds[1]!.script!.sections.map(({ id }) => id)).toEqual(sectionIds);
  });
});
