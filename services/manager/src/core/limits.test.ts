import { DirectiveKind, Fields, ModelCall, Status, Task, tokensSpent } from '@openmic/protocol';
import { describe, expect, test } from 'vitest';
import { answerTo, verdict } from '../testing/answers.ts';
import { Rehearsal } from '../testing/rehearsal.ts';

const weak = { kind: DirectiveKind.STRUCTURE, sectionId: 'hook' };
const long = { kind: DirectiveKind.LENGTH, sectionId: 'hook' };
const unsafe = (quote: string, sectionId = 'hook') => ({ kind: DirectiveKind.SAFETY, sectionId, quote });
const renders = ({ sent }: Rehearsal) => sent.filter(({ task }) => task === Task.RENDER);

describe('the round limit', () => {
  test('two rounds and a reviewer that always rejects give exactly two rounds, a reason and an unapproved show', () => {
    const stage = new Rehearsal({ roundLimit: 2 });
    stage.review(verdict([weak]));
    stage.review(verdict([weak]));
    expect(stage.playOut()).toEqual([Task.RENDER]);
    expect(stage.show.rounds).toHaveLength(2);
    expect(stage.show).toMatchObject({
      status: Status.UNAPPROVED,
      outcome: { round: 2, approved: false, reason: expect.stringMatching(/2 rounds.*structure/) },
    });
  });

  test.each([
    ['scored higher', verdict([weak], { score: 80 }), verdict([weak], { score: 60 })],
    ['has the asked length', verdict([weak], { score: 10 }), verdict([long], { score: 99 })],
    ['has fewer findings of code', verdict([weak], { score: 0 }), verdict([{ ...weak, rule: 'repetition' }])],
    ['is safe', verdict([long], { score: 10 }), verdict([unsafe('hook的第2稿。')], { score: 99 })],
  ])('an earlier round is delivered when it %s', (_, first, second) => {
    const stage = new Rehearsal({ roundLimit: 2 });
    stage.review(first);
    stage.review(second);
    expect(stage.show.outcome!.round).toBe(1);
    expect(stage.next.fields!.booking!.markup).toContain('hook的第1稿');
  });

  test('with no safe round the show fails, keeps its draft and cannot be rendered', () => {
    const stage = new Rehearsal({ roundLimit: 1 });
    stage.review(verdict([unsafe('hook的第1稿。')]));
    expect(stage.show).toMatchObject({
      status: Status.FAILED,
      failure: { code: 'no-safe-round' },
      openTurns: [],
    });
    expect(stage.show.rounds[0]!.script!.sections).toHaveLength(5);
    expect(() => stage.apply({ type: 'render', options: stage.show.renderOptions! })).toThrow(
      /no script that QA found safe/,
    );
    expect(renders(stage)).toEqual([]);
  });

  test('a round that passed as safe is not delivered once a later review objects to one of its lines', () => {
    const stage = new Rehearsal({ roundLimit: 2 });
    stage.review(verdict([weak]));
    stage.review(verdict([unsafe('bit2的第1稿。', 'bit2')]));
    expect(stage.show.failure!.code).toBe('no-safe-round');
  });

  test.each([
    ['a line', 'hook的第1稿。'],
    ['a whole section', ''],
    ['a misquoted line', '稿子里没有这句。'],
  ])(
    'an objection to %s stands when the writer keeps the words and the next review overlooks them',
    (_, quote) => {
      const stage = new Rehearsal({ roundLimit: 2 });
      stage.review(verdict([unsafe(quote)]));
      stage.finish(stage.next, { answer: Fields.fromPartial({ script: {} }) });
      stage.review(verdict());
      expect(stage.show.rounds[1]!.verdict).toMatchObject({
        safetyPassed: false,
        directives: [unsafe(quote)],
      });
      expect(renders(stage)).toEqual([]);
    },
  );

  test('an unsafe line that moves to another section is objected to there', () => {
    const stage = new Rehearsal();
    stage.review(verdict([unsafe('hook的第1稿。'), { ...weak, sectionId: 'bit3' }]));
    const sections = [
      { id: 'hook', lines: ['换了。'] },
      { id: 'bit3', lines: ['我再说一遍，hook的第1稿。'] },
    ];
    stage.finish(stage.next, { answer: Fields.fromPartial({ script: { sections } }) });
    stage.review(verdict());
    expect(stage.next.fields!.rework!.directives).toMatchObject([unsafe('hook的第1稿。', 'bit3')]);
  });

  test('an objection ends when its words are gone', () => {
    const stage = new Rehearsal();
    stage.review(verdict([unsafe('hook的第1稿。'), unsafe('', 'bit3')]));
    stage.playOut();
    expect(stage.show.status).toBe(Status.APPROVED);
  });

  test('resuming after no safe round allows as many rounds again', () => {
    const stage = new Rehearsal({ roundLimit: 2 });
    stage.review(verdict([unsafe('')]));
    stage.review(verdict([unsafe('')]));
    stage.apply({ type: 'resume' });
    expect(stage.show).toMatchObject({ lastRound: 4, failure: undefined });
    expect(stage.next.task).toBe(Task.REVISE);
  });

  test('lowering the limit and raising it again grants no round twice', () => {
    const stage = new Rehearsal({ roundLimit: 3 });
    stage.review(verdict([weak]));
    stage.review(verdict([weak]));
    stage.apply({ type: 'resume', roundLimit: 1 });
    stage.apply({ type: 'resume', roundLimit: 3 });
    stage.review(verdict([weak]));
    expect(stage.show.rounds).toHaveLength(3);
    expect(stage.next.task).toBe(Task.RENDER);
  });
});

describe('the token ceiling', () => {
  const costing = (tokens: number) => [ModelCall.fromPartial({ inputTokens: tokens - 10, outputTokens: 10 })];
  const spend = (stage: Rehearsal, tokens: number) =>
    stage.finish(stage.next, { answer: answerTo(stage.next), calls: costing(tokens) });

  test('the answer that reaches it is saved, and the show goes on from there under a higher one', () => {
    const stage = new Rehearsal({ tokenCeiling: 100 });
    expect(spend(stage, 100).turns).toEqual([]);
    expect(stage.show.failure).toMatchObject({
      code: 'token-ceiling',
      hint: expect.stringContaining('--max-tokens'),
    });
    expect(stage.apply({ type: 'resume' }).turns).toEqual([]);
    expect(stage.apply({ type: 'resume', tokenCeiling: 500 }).turns).toMatchObject([
      { task: Task.OUTLINE, tokenAllowance: 400 },
    ]);
  });

  test('parallel turns share what is left', () => {
    const stage = new Rehearsal({ tokenCeiling: 1000 });
    spend(stage, 100);
    stage.until(Task.PITCH);
    expect(stage.open.map(({ tokenAllowance }) => tokenAllowance)).toEqual([180, 180, 180, 180, 180]);
  });

  test('a turn that was cut short still counts, whichever of its renewals came last', () => {
    const stage = new Rehearsal();
    stage.report(stage.next, { calls: costing(70) });
    stage.report(stage.next, { calls: [] });
    stage.apply({ type: 'cancel' });
    expect(tokensSpent(stage.show)).toBe(70);
  });

  test('it does not hold back the render, which spends no tokens', () => {
    const stage = new Rehearsal({ tokenCeiling: 100 });
    stage.until(Task.REVIEW);
    expect(spend(stage, 150).turns).toMatchObject([{ task: Task.RENDER }]);
  });
});
