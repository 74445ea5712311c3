import { DirectiveKind, RenderOptions, Route, Status, Task } from '@openmic/protocol';
import { describe, expect, test } from 'vitest';
import { verdict } from '../testing/answers.ts';
import { Rehearsal } from '../testing/rehearsal.ts';

const weak = { kind: DirectiveKind.STRUCTURE, sectionId: 'bit3' };
const note = (text = '开场再狠一点', scriptOnly = false) =>
  ({ type: 'revise', note: text, scriptOnly }) as const;

function finished(roundLimit = 3) {
  const stage = new Rehearsal({ roundLimit });
  stage.playOut();
  return stage;
}

describe('cancel and resume', () => {
  test('a cancelled turn is refused at its next renewal, also after a resume', () => {
    const stage = new Rehearsal();
    const turn = stage.next;
    stage.report(turn);
    expect(stage.apply({ type: 'cancel' }).show).toMatchObject({ status: Status.CANCELLED, openTurns: [] });
    expect(stage.report(turn).receipt.accepted).toBe(false);
    stage.apply({ type: 'resume' });
    expect(stage.report(turn).receipt.accepted).toBe(false);
  });

  test.each([true, false])('resuming sends only the unsaved pitches (cancelled first: %s)', (cancelled) => {
    const stage = new Rehearsal();
    stage.until(Task.PITCH);
    stage.finish(stage.open[1]);
    stage.report(stage.next);
    if (cancelled) stage.apply({ type: 'cancel' });
    const { turns } = stage.apply({ type: 'resume' });
    expect(turns.map(({ fields }) => fields!.sectionIds)).toEqual([
      ['hook'],
      ['bit2'],
      ['bit3'],
      ['callback'],
    ]);
  });

  test.each(['cancel', 'resume', 'start'] as const)('%s leaves a finished show alone', (type) => {
    const stage = finished();
    const before = stage.show;
    expect(stage.apply({ type }).show).toBe(before);
  });

  test('a failed render is resumed without asking a model again', () => {
    const stage = new Rehearsal();
    stage.finish(stage.until(Task.RENDER), { failure: { code: 'ffmpeg', message: 'It broke.', hint: '' } });
    stage.apply({ type: 'resume' });
    expect(stage.playOut()).toEqual([Task.RENDER]);
    expect(stage.show.status).toBe(Status.APPROVED);
  });
});

describe('revise', () => {
  test('a note opens a round that is written, coached, reviewed and rendered anew', () => {
    const stage = finished();
    stage.apply(note());
    expect(stage.show).toMatchObject({ outcome: undefined, rendering: undefined });
    expect(stage.next.fields).toMatchObject({
      script: stage.show.rounds[0]!.script,
      rework: { note: '开场再狠一点' },
    });
    expect(stage.playOut()).toEqual([Task.REVISE, Task.COACH, Task.REVIEW, Task.RENDER]);
    expect(stage.show).toMatchObject({ outcome: { round: 2 }, rounds: [{}, { route: Route.NOTE }] });
  });

  test('a note gets its own rounds, QA holds them all to it, and one of them is delivered', () => {
    const stage = finished(2);
    stage.apply(note());
    stage.review(verdict([weak], { score: 5 }));
    expect(stage.next.fields!.rework!.note).toBe('');
    expect(stage.until(Task.REVIEW).fields!.rework!.note).toBe('开场再狠一点');
    stage.review(verdict([weak], { score: 4 }));
    expect(stage.show.outcome).toMatchObject({ round: 2, approved: false });
  });

  test('a note starts from the delivered round, even when an earlier note never got a script', () => {
    const stage = new Rehearsal({ roundLimit: 2 });
    stage.review(verdict([weak], { score: 90 }));
    stage.review(verdict([weak], { score: 10 }));
    stage.playOut();
    const delivered = stage.show.rounds[0]!.script;
    expect(stage.apply(note()).turns[0]!.fields!.script).toEqual(delivered);
    stage.apply({ type: 'cancel' });
    expect(stage.apply(note('结尾短一点')).turns[0]!.fields!.script).toEqual(delivered);
  });

  test('a note steers a show that had no safe round', () => {
    const stage = new Rehearsal({ roundLimit: 1 });
    stage.review(verdict([{ kind: DirectiveKind.SAFETY, sectionId: 'hook', quote: 'hook的第1稿。' }]));
    stage.apply(note());
    stage.playOut();
    expect(stage.show).toMatchObject({ status: Status.APPROVED, failure: undefined });
  });

  test('a script-only note renders nothing', () => {
    const stage = finished();
    stage.apply(note('短一点', true));
    expect(stage.playOut()).toEqual([Task.REVISE, Task.COACH, Task.REVIEW]);
  });

  test('a blank note, or a show with no script, is bad input', () => {
    expect(() => finished().apply(note(' '))).toThrow(expect.objectContaining({ code: 'bad-input' }));
    expect(() => new Rehearsal().apply(note())).toThrow(expect.objectContaining({ code: 'bad-input' }));
  });
});

describe('render', () => {
  const options = RenderOptions.fromPartial({ voice: 'another', audioOnly: true });

  test('a stored show is rendered with new options and keeps its label', () => {
    const stage = new Rehearsal({ roundLimit: 1, renderOptions: undefined });
    stage.review(verdict([weak]));
    expect(stage.apply({ type: 'render', options }).turns).toMatchObject([
      { fields: { renderOptions: options } },
    ]);
    expect(stage.playOut()).toEqual([Task.RENDER]);
    expect(stage.show.status).toBe(Status.UNAPPROVED);
  });

  test('a script that QA has not seen is not rendered', () => {
    const stage = new Rehearsal();
    stage.until(Task.REVIEW);
    expect(() => stage.apply({ type: 'render', options })).toThrow(/no script that QA found safe/);
  });
});
