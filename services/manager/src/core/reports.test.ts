import {
  DirectiveKind,
  Ending,
  Fields,
  ModelCall,
  type Report,
  Status,
  Task,
  type Turn,
} from '@openmic/protocol';
import { describe, expect, test } from 'vitest';
import { answerTo, sectionIds, verdict } from '../testing/answers.ts';
import { leaseMs, Rehearsal } from '../testing/rehearsal.ts';

const failure = { code: 'wrong-key', message: 'The key is wrong.', hint: 'Check it.' };
const sweep = (stage: Rehearsal, ...missing: Turn[]) =>
  stage.apply({ type: 'sweep', missing: missing.map(({ turnId, attempt }) => ({ id: turnId, attempt })) });

/** The reason given, for a report that left the show as it was. */
function refusalOf(stage: Rehearsal, turn: Turn, report: Partial<Report> = { answer: answerTo(turn) }) {
  const before = stage.show;
  const { show, turns, receipt } = stage.report(turn, report);
  return show === before && turns.length === 0 && !receipt.accepted ? receipt.reason : 'not refused';
}

describe('refusals change nothing', () => {
  test('an answer to a turn that was not claimed', () => {
    const stage = new Rehearsal();
    expect(refusalOf(stage, stage.next)).toMatch(/not claimed/);
    expect(refusalOf(stage, stage.next, { leaseId: '' })).toMatch(/not claimed/);
  });

  test('a repeat of an answer', () => {
    const stage = new Rehearsal();
    const turn = stage.next;
    stage.finish(turn);
    expect(refusalOf(stage, turn)).toMatch(/not open/);
    expect(refusalOf(stage, turn, { failure })).toMatch(/not open/);
  });

  test('an answer out of turn', () => {
    const stage = new Rehearsal();
    expect(refusalOf(stage, { ...stage.next, turnId: 'demo-9', task: Task.REVIEW })).toMatch(/not open/);
    expect(refusalOf(stage, stage.next, { role: 'writer' })).toMatch(/another role/);
  });

  test("a second worker's claim or answer", () => {
    const stage = new Rehearsal();
    stage.report(stage.next);
    expect(refusalOf(stage, stage.next, { leaseId: 'other' })).toMatch(/Another worker/);
    expect(refusalOf(stage, stage.next, { leaseId: 'other', answer: answerTo(stage.next) })).toMatch(
      /Another worker/,
    );
  });

  test('an answer to an attempt that has been superseded', () => {
    const stage = new Rehearsal();
    const stale = stage.next;
    stage.report(stale);
    stage.nowMs += leaseMs;
    sweep(stage);
    stage.report(stage.next);
    expect(refusalOf(stage, stale)).toMatch(/sent again/);
  });
});

describe('leases', () => {
  test('a turn that waits in the queue is not sent again, however long it waits', () => {
    const stage = new Rehearsal();
    stage.nowMs += 100 * leaseMs;
    expect(sweep(stage).turns).toEqual([]);
  });

  test('an unclaimed turn that the bus has lost is sent again, once', () => {
    const stage = new Rehearsal();
    const lost = stage.next;
    expect(sweep(stage, lost).turns).toEqual([{ ...lost, attempt: 2 }]);
    expect(sweep(stage, lost).turns).toEqual([]);
  });

  test('a slow worker that renews keeps its turn, even when the bus has lost it', () => {
    const stage = new Rehearsal();
    const turn = stage.next;
    for (let renewals = 0; renewals < 10; renewals++) {
      stage.report(turn);
      stage.nowMs += leaseMs / 2;
      expect(sweep(stage, turn).turns).toEqual([]);
    }
  });

  test('an early renewal is accepted and costs no save', () => {
    const stage = new Rehearsal();
    const claimed = stage.report(stage.next).show;
    stage.nowMs += 500;
    expect(stage.report(stage.next).receipt.accepted).toBe(true);
    expect(stage.show).toBe(claimed);
  });

  test('only the turn whose lease has run out is sent again', () => {
    const stage = new Rehearsal();
    const abandoned = stage.until(Task.PITCH);
    stage.report(abandoned);
    stage.nowMs += leaseMs - 1;
    stage.report(stage.open[1]!);
    expect(sweep(stage).turns).toEqual([]);
    stage.nowMs += 1;
    expect(sweep(stage).turns).toMatchObject([{ turnId: abandoned.turnId, attempt: 2 }]);
    expect(stage.show.closedTurns.at(-1)).toMatchObject({ id: abandoned.turnId, ending: Ending.DROPPED });
  });

  test('a late answer is taken while nobody else has been sent the turn', () => {
    const stage = new Rehearsal();
    stage.report(stage.next);
    stage.nowMs += 2 * leaseMs;
    expect(stage.finish().turns).toMatchObject([{ task: Task.OUTLINE }]);
  });

  test('a claim whose receipt was lost can be repeated', () => {
    const stage = new Rehearsal();
    stage.report(stage.next);
    expect(stage.report(stage.next).receipt.accepted).toBe(true);
    expect(stage.show.openTurns).toMatchObject([{ attempt: 1, leaseId: 'lease' }]);
  });

  test('only its holder can hand a turn back, and it is sent again at once with its calls counted', () => {
    const stage = new Rehearsal();
    const turn = stage.next;
    expect(refusalOf(stage, turn, { released: true })).toMatch(/not claimed/);
    stage.report(turn);
    expect(refusalOf(stage, turn, { released: true, leaseId: 'other' })).toMatch(/Another worker/);
    const calls = [ModelCall.fromPartial({ inputTokens: 7 })];
    expect(stage.report(turn, { released: true, calls }).turns).toMatchObject([
      { turnId: turn.turnId, attempt: 2 },
    ]);
    expect(stage.show.closedTurns).toMatchObject([{ ending: Ending.RELEASED, calls }]);
    expect(refusalOf(stage, turn, { released: true })).toMatch(/sent again/);
  });

  test('attempts that were handed back or lost by the bus are not lost workers', () => {
    const stage = new Rehearsal();
    for (let worker = 0; worker < 4; worker++) {
      for (let times = 0; times < 5; times++) {
        sweep(stage, stage.next);
        stage.finish(stage.next, { released: true });
      }
      stage.report(stage.next);
      stage.nowMs += leaseMs;
      sweep(stage);
    }
    expect(stage.next.attempt).toBe(45);
    stage.playOut();
    expect(stage.show.status).toBe(Status.APPROVED);
  });

  test('a turn that loses five workers fails the show, and resuming tries again', () => {
    const stage = new Rehearsal();
    for (let worker = 0; worker < 5; worker++) {
      stage.report(stage.next);
      stage.nowMs += leaseMs;
      sweep(stage);
    }
    expect(stage.show).toMatchObject({ status: Status.FAILED, failure: { code: 'turn-lost' } });
    expect(stage.apply({ type: 'resume' }).turns).toMatchObject([{ task: Task.PROFILE, attempt: 1 }]);
  });
});

describe('failures', () => {
  test('a failure names its stage, keeps its hint and stops the turns beside it', () => {
    const stage = new Rehearsal();
    stage.until(Task.PITCH);
    const [failing, beside] = stage.open;
    stage.report(beside!);
    stage.finish(failing, { failure });
    expect(stage.show.failure).toEqual({ ...failure, message: 'The writer stage failed. The key is wrong.' });
    expect(refusalOf(stage, beside!, {})).toMatch(/not open/);
  });

  test('an answer that comes with a failure is not saved', () => {
    const stage = new Rehearsal();
    stage.finish(stage.next, { answer: answerTo(stage.next), failure });
    expect(stage.show).toMatchObject({ status: Status.FAILED, persona: undefined });
  });

  const sections = (ids: string[], lines = ['一句。']) => ids.map((id) => ({ id, lines }));
  const safety = { kind: DirectiveKind.SAFETY, sectionId: 'hook' };
  test.each<[string, Task, Parameters<typeof Fields.fromPartial>[0]]>([
    ['nothing', Task.PROFILE, {}],
    ["another role's field", Task.PROFILE, { verdict: verdict() }],
    ['a field besides its own', Task.PROFILE, { persona: {}, verdict: verdict() }],
    ['an outline with no section', Task.OUTLINE, { outline: {} }],
    ['an outline with a section twice', Task.OUTLINE, { outline: { sections: sections(['hook', 'hook']) } }],
    ['a pitch for another section', Task.PITCH, { pitch: { sectionId: 'bit3' } }],
    ['a script that lacks a section', Task.WRITE, { script: { sections: sections(sectionIds.slice(1)) } }],
    ['a script with empty sections', Task.WRITE, { script: { sections: sections(sectionIds, []) } }],
    ['cues for other sections', Task.COACH, { coaching: { sections: [{ sectionId: 'hook' }] } }],
    ['a rejection with no directive', Task.REVIEW, { verdict: verdict([], { structurePassed: false }) }],
    ['an unsafe ruling with no objection', Task.REVIEW, { verdict: verdict([], { safetyPassed: false }) }],
    ['a safe ruling with an objection', Task.REVIEW, { verdict: verdict([safety], { safetyPassed: true }) }],
    ['a directive for no section', Task.REVIEW, { verdict: verdict([{ ...safety, sectionId: 'encore' }]) }],
  ])('an answer that holds %s never reaches the blackboard, and resuming asks again', (_, task, fields) => {
    const stage = new Rehearsal();
    const turn = stage.until(task);
    const { persona, outline, rounds } = stage.show;
    expect(stage.finish(turn, { answer: Fields.fromPartial(fields) }).receipt.accepted).toBe(false);
    expect(stage.show).toMatchObject({ persona, outline, rounds, failure: { code: 'bad-answer' } });
    expect(stage.apply({ type: 'resume' }).turns[0]).toMatchObject({ task, fields: turn.fields });
  });
});

test('no pitch is opened beside a draft that an earlier release began with fewer', () => {
  const stage = new Rehearsal();
  const draft = stage.until(Task.WRITE);
  stage.show.rounds[0]!.pitches = stage.show.rounds[0]!.pitches.filter(
    ({ sectionId }) => sectionId !== 'hook',
  );
  expect(stage.report(draft).turns).toEqual([]);
});
