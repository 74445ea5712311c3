import {
  DirectiveKind,
  Fields,
  ModelCall,
  RenderOptions,
  type Report,
  Search,
  Task,
  type Turn,
} from '@openmic/protocol';
import * as fc from 'fast-check';
import type { Event } from '../core/types.ts';
import { answerTo, revision, sectionIds, verdict } from './answers.ts';
import { leaseMs, type Rehearsal, reportOn } from './rehearsal.ts';

/** How the reviewer, the retriever and the writer behave in one turn. */
export interface Mood {
  objections: { kind: DirectiveKind; sectionId: string; quoted: boolean }[];
  excludes: boolean;
  findsNothing: boolean;
  score: number;
  writer: 'willing' | 'stubborn' | 'replanting';
}

const { STRUCTURE, SAFETY, LENGTH, DELIVERY } = DirectiveKind;

export const moods: fc.Arbitrary<Mood> = fc.record({
  objections: fc.array(
    fc.record({
      kind: fc.constantFrom(STRUCTURE, SAFETY, LENGTH, DELIVERY),
      sectionId: fc.constantFrom(...sectionIds),
      quoted: fc.boolean(),
    }),
    { maxLength: 2 },
  ),
  excludes: fc.constantFrom(false, false, true),
  findsNothing: fc.constantFrom(false, false, false, true),
  score: fc.nat(100),
  writer: fc.constantFrom('willing', 'stubborn', 'replanting'),
});

export function answerIn({ objections, excludes, findsNothing, score, writer }: Mood, turn: Turn): Fields {
  const { task, fields = Fields.create() } = turn;
  if (task === Task.REVISE && writer === 'stubborn') return Fields.fromPartial({ script: {} });
  if (task === Task.REVISE && writer === 'replanting') return revision(fields, `${score}号钥匙`);
  if (task === Task.RETRIEVE && findsNothing)
    return Fields.fromPartial({ materials: { ...fields.materials, exhausted: true } });
  if (task !== Task.REVIEW) return answerTo(turn);
  const directives = objections.map(({ kind, sectionId, quoted }) => {
    const quote = quoted ? fields.script?.sections.find(({ id }) => id === sectionId)?.lines[0] : '';
    return { kind, sectionId, quote };
  });
  const excludedJokeIds = fields.materials?.items.slice(0, 1).map(({ jokeId }) => jokeId);
  const search = excludes ? Search.fromPartial({ excludedJokeIds }) : undefined;
  return Fields.fromPartial({ verdict: verdict(directives, { score, search }) });
}

const weights = {
  answer: 30,
  claim: 3,
  release: 2,
  rival: 2,
  late: 3,
  repeat: 4,
  fail: 1,
  expire: 2,
  lose: 2,
  cancel: 1,
  resume: 5,
  revise: 2,
  render: 1,
};

/** One thing that the world does to a show. `pick` chooses among the turns or reports that it could be about. */
export interface Move {
  kind: keyof typeof weights;
  pick: number;
  mood: Mood;
  roundLimit: number | undefined;
  tokenCeiling: number | undefined;
}

export function histories(without: Move['kind'][] = []): fc.Arbitrary<Move[]> {
  const kinds = (Object.keys(weights) as Move['kind'][])
    .filter((kind) => !without.includes(kind))
    .map((kind) => ({ arbitrary: fc.constant(kind), weight: weights[kind] }));
  const move = fc.record({
    kind: fc.oneof(...kinds),
    pick: fc.nat(999),
    mood: moods,
    roundLimit: fc.constantFrom(undefined, undefined, 1, 2, 4),
    tokenCeiling: fc.constantFrom(undefined, undefined, 1500, 1_000_000),
  });
  return fc.array(move, { maxLength: 90, size: 'max' });
}

/** The events that a move causes. It may move the clock, and it adds what it reports to `reported`. */
export function eventsOf(move: Move, stage: Rehearsal, reported: Report[]): Event[] {
  const { kind, mood, roundLimit, tokenCeiling } = move;
  const oneOf = <T>(items: T[]): T[] => items.slice(move.pick % (items.length || 1)).slice(0, 1);
  const send = (turns: Turn[], ...results: ((turn: Turn) => Partial<Report>)[]): Event[] => {
    const reports = oneOf(turns).flatMap((turn) => results.map((result) => reportOn(turn, result(turn))));
    reported.push(...reports);
    return reports.map((report) => ({ type: 'report', report }));
  };
  const claim = (): Partial<Report> => ({});
  const calls = [ModelCall.fromPartial({ inputTokens: 100 })];
  const answer = (turn: Turn): Partial<Report> => ({ answer: answerIn(mood, turn), calls });

  switch (kind) {
    case 'answer':
      return send(stage.open, claim, answer);
    case 'claim':
      return send(stage.open, claim);
    case 'release':
      return send(stage.open, claim, () => ({ released: true }));
    case 'rival':
      return send(stage.open, claim, (turn) => ({ ...answer(turn), leaseId: 'rival' }));
    case 'late':
      return send(stage.sent.filter((turn) => !stage.open.includes(turn)).slice(-3), claim, answer);
    case 'fail':
      return send(stage.open, claim, () => ({ failure: { code: 'provider-error', message: '', hint: '' } }));
    case 'repeat':
      return oneOf(reported.slice(-6)).map((report) => ({ type: 'report', report }));
    case 'expire':
      stage.nowMs += leaseMs;
      return [{ type: 'sweep', missing: [] }];
    case 'lose':
      return [{ type: 'sweep', missing: stage.sent.map(({ turnId, attempt }) => ({ id: turnId, attempt })) }];
    case 'cancel':
      return [{ type: 'cancel' }];
    case 'resume':
      return [{ type: 'resume', roundLimit, tokenCeiling }];
    case 'revise':
      return [
        { type: 'revise', note: '再狠一点', scriptOnly: move.pick % 5 === 0, roundLimit, tokenCeiling },
      ];
    case 'render':
      return [{ type: 'render', options: RenderOptions.create() }];
  }
}
