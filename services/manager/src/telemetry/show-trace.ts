import {
  Ending,
  type ModelCall,
  roleOf,
  type Show,
  Task,
  type Turn,
  type TurnRecord,
  wordOf,
} from '@openmic/protocol';
import {
  type Attributes,
  fromTraceparent,
  isTraced,
  recordSpan,
  type SpanContext,
  SpanKind,
  spanKnownAs,
  toTraceparent,
  traceIdOf,
} from '@openmic/telemetry';
import { closedInRun, endsRun, runStartOf, type Save } from './runs.ts';

/** The span of the show's latest run. The first run to be traced is the root. */
export function runSpanOf({ stored, show }: Save): SpanContext {
  const key = stored?.traced ? `run ${show.run?.revision}` : 'root';
  return spanKnownAs(traceIdOf(show), key);
}

/** Tells the worker under which span its own go, and whether the show is sampled. */
export function withTraceparent(show: Show, turn: Turn): Turn {
  return { ...turn, traceparent: toTraceparent(turnSpanOf(show, turn.turnId, turn.attempt)) };
}

/**
 * Records the spans of a run, its rounds, its turns and their waits, all at the save that ends it and from the stored
 * records alone. A manager that dies before then takes none with it.
 */
export function traceSave(save: Save): void {
  const { stored, show } = save;
  const traceId = traceIdOf(show);
  if (!endsRun(save) || !isTraced(traceId)) return;
  const run = runSpanOf(save);
  const caller = fromTraceparent(show.run?.caller ?? '');
  const closed = closedInRun(show);
  recordSpan({
    name: 'invoke_workflow show',
    ids: run,
    parent: stored?.traced ? spanKnownAs(traceId, 'root') : undefined,
    startMs: runStartOf(show),
    endMs: show.updatedAtMs,
    links: caller && [{ context: caller }],
    errorType: show.failure?.code,
    attributes: {
      'gen_ai.operation.name': 'invoke_workflow',
      'gen_ai.workflow.name': 'show',
      'gen_ai.conversation.id': show.id,
      'openmic.show.status': wordOf(show.status),
      ...usageOf(closed.flatMap(({ calls }) => calls)),
    },
  });

  // The blackboard keeps no record of a turn that was still queued, though its wait may be why the show was stopped.
  const unclaimed = (stored?.openTurns ?? [])
    .filter(({ leaseId }) => leaseId === '')
    .map((turn) => ({ ...turn, ending: Ending.DROPPED, closedAtMs: show.updatedAtMs }));
  const byRound = Map.groupBy([...closed, ...unclaimed], ({ task, round }) =>
    task === Task.RENDER ? undefined : round,
  );
  for (const [number, turns] of byRound) {
    const parent = number === undefined ? run : recordRound(show, number, turns, run);
    for (const turn of turns) recordTurn(show, turn, parent);
  }
}

function recordRound(show: Show, number: number, turns: TurnRecord[], run: SpanContext): SpanContext {
  const ids = spanKnownAs(run.traceId, `round ${number} ${run.spanId}`);
  const route = show.rounds.find((round) => round.number === number)?.route;
  recordSpan({
    name: 'round',
    ids,
    parent: run,
    startMs: Math.min(...turns.map(({ sentAtMs }) => sentAtMs)),
    endMs: Math.max(...turns.map(({ closedAtMs }) => closedAtMs)),
    attributes: { 'openmic.round.number': number, 'openmic.round.route': route && wordOf(route) },
  });
  return ids;
}

function recordTurn(show: Show, turn: TurnRecord, parent: SpanContext): void {
  const { id, attempt, task, ending, sentAtMs, claimedAtMs, closedAtMs } = turn;
  const role = roleOf(task);
  const ids = turnSpanOf(show, id, attempt);
  recordSpan({
    name: `invoke_agent ${role}`,
    kind: SpanKind.CLIENT,
    ids,
    parent,
    startMs: sentAtMs,
    endMs: closedAtMs,
    errorType: ending === Ending.FAILED ? show.failure?.code : undefined,
    attributes: {
      'gen_ai.operation.name': 'invoke_agent',
      'gen_ai.provider.name': 'openmic',
      'gen_ai.agent.name': role,
      'gen_ai.conversation.id': show.id,
      'openmic.turn.task': wordOf(task),
      'openmic.turn.attempt': attempt,
      'openmic.turn.ending': wordOf(ending),
      ...usageOf(turn.calls),
    },
  });
  recordSpan({
    name: `wait ${role}`,
    ids: spanKnownAs(ids.traceId, `wait ${ids.spanId}`),
    parent: ids,
    startMs: sentAtMs,
    endMs: claimedAtMs || closedAtMs,
  });
}

function turnSpanOf(show: Show, turnId: string, attempt: number): SpanContext {
  return spanKnownAs(traceIdOf(show), `turn ${turnId} ${attempt}`);
}

/** Not under `gen_ai.usage`, where a backend would add them to those of the model calls. */
function usageOf(calls: ModelCall[]): Attributes {
  return {
    'openmic.tokens.input': calls.reduce((sum, call) => sum + call.inputTokens, 0),
    'openmic.tokens.output': calls.reduce((sum, call) => sum + call.outputTokens, 0),
  };
}
