import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { describeError, OpenMicError, redact } from '@openmic/errors';
import type { ChatModel } from '@openmic/model-client';
import {
  declarationOf,
  type Failure,
  Fields,
  type ModelCall,
  type Receipt,
  Report,
  Task,
  type Turn,
} from '@openmic/protocol';
import type { Agent, TurnContext } from './agent.ts';
import type { Bus, Delivery } from './bus.ts';
import { createTurnContext } from './turn-context.ts';
import { inWorkSpan, type Prices } from './turn-telemetry.ts';
import { abortedAfter, waited } from './waiting.ts';

export interface Worker {
  agent: Agent;
  bus: Bus;
  /** Called at the first question, so that a role that asks none loads no model. */
  chat: () => Promise<ChatModel>;
  /** What the role's tokens cost, for the metrics. */
  prices?: Prices | undefined;
  /** How often the lease is renewed, which is also how soon a cancelled turn stops. */
  renewEveryMs: number;
  /** Hidden from failures, which are stored with the show. */
  secrets: readonly string[];
  /** Aborts at shutdown. Without `graceMs`, the turn in hand is then dropped, and sent again later. */
  signal: AbortSignal;
  /** How long a turn in hand may go on after the signal. Then it is handed back, to be sent again at once. */
  graceMs?: number | undefined;
  /** How long a result is offered to managers that are out of reach. Without it, there are a few tries. */
  handInForMs?: number | undefined;
}

/** No manager answered the claim, so nothing was spent on the turn. */
export class ClaimError extends Error {}

const mostClaims = 3;
const fewestHandIns = 4;
/** A stopped handler has this long to clean up and count its last call before its turn is handed back. */
const windDownMs = 2000;

/**
 * Claims the turn, does it while renewing the lease, and reports the result. Nothing is spent before the claim.
 * The model client waits out temporary faults within the lease, so an error that gets here is reported, not retried.
 */
export async function performTurn({ turn, failure }: Delivery, worker: Worker): Promise<void> {
  const { agent, bus, graceMs } = worker;
  const calls: ModelCall[] = [];
  const lease = {
    showId: turn.showId,
    turnId: turn.turnId,
    attempt: turn.attempt,
    role: agent.role,
    leaseId: randomUUID(),
  };
  const report = (result?: Partial<Report>): Promise<Receipt> =>
    bus.report(Report.fromPartial({ ...lease, calls, ...result }));
  using timeUp = abortedAfter(worker.signal, graceMs ?? 0);

  if (!(await claim(report, worker)).accepted) return;
  if (failure) return handIn(() => report({ failure }), worker, timeUp.signal);

  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, timeUp.signal]);
  const renewing = renewUntilRefused(report, worker.renewEveryMs, signal).finally(() => stop.abort());
  const context = createTurnContext({ turn, bus, chat: worker.chat, prices: worker.prices, signal, calls });
  const result = await inWorkSpan(
    { turn, role: agent.role, bus },
    (): Promise<Partial<Report> | undefined> => {
      const handling = handle(agent, turn, context).then(
        (answer) => ({ answer }),
        (error: unknown) => (signal.aborted ? undefined : { failure: toFailure(error, worker.secrets) }),
      );
      return graceMs === undefined ? handling : unlessStuck(handling, timeUp.signal);
    },
  );
  stop.abort();
  await renewing;
  if (result) await handIn(() => report(result), worker, timeUp.signal);
  else if (graceMs !== undefined && timeUp.signal.aborted) await report({ released: true });
}

/** A claim whose receipt is lost may have been saved. Only the same lease can then have the turn before that runs out. */
async function claim(send: () => Promise<Receipt>, { renewEveryMs, signal }: Worker): Promise<Receipt> {
  for (let tries = 1; ; tries++) {
    try {
      return await send();
    } catch (cause) {
      if (tries === mostClaims || !(await waited(renewEveryMs, signal)))
        throw new ClaimError(describeError(cause), { cause });
    }
  }
}

/** Gives nothing for a handler that ignores the signal, so that it cannot hold up a shutdown. */
async function unlessStuck<T>(handling: Promise<T>, signal: AbortSignal): Promise<T | undefined> {
  using stuck = abortedAfter(signal, windDownMs);
  return await Promise.race([handling, once(stuck.signal, 'abort').then(() => undefined)]);
}

/** The result is paid for, so one lost message must not waste it. The manager refuses a repeat. */
async function handIn(
  send: () => Promise<Receipt>,
  { renewEveryMs, handInForMs = 0 }: Worker,
  signal: AbortSignal,
): Promise<void> {
  const deadline = performance.now() + handInForMs;
  for (let tries = 1; ; tries++) {
    try {
      await send();
      return;
    } catch (error) {
      const spent = tries >= fewestHandIns && performance.now() >= deadline;
      if (spent || !(await waited(renewEveryMs, signal))) throw error;
    }
  }
}

async function renewUntilRefused(
  renew: () => Promise<Receipt>,
  everyMs: number,
  signal: AbortSignal,
): Promise<void> {
  while (await waited(everyMs, signal)) {
    // A manager that is out of reach has refused nothing, so the work goes on.
    const receipt = await renew().catch(() => undefined);
    if (receipt?.accepted === false) return;
  }
}

async function handle(agent: Agent, { task, fields }: Turn, context: TurnContext): Promise<Fields> {
  const { reads, owns } = declarationOf(task);
  const handler = task === Task.UNSPECIFIED ? undefined : agent.handlers[task];
  const missing = reads.filter((name) => fields?.[name] === undefined);
  if (!handler) throw new OpenMicError('bad-turn', `The ${agent.role} agent has no task ${task}.`);
  if (missing.length > 0) throw new OpenMicError('bad-turn', `The ${task} turn lacks ${missing.join(', ')}.`);
  // The check above is what the handler's input type states.
  const answer = Fields.fromPartial({ [owns]: await handler(fields as never, context) });
  // An answer that cannot be sent is the turn's failure, not a manager out of reach.
  Fields.encode(answer);
  return answer;
}

function toFailure(error: unknown, secrets: readonly string[]): Failure {
  const known = error instanceof OpenMicError ? error : undefined;
  return {
    code: known?.code ?? 'internal',
    message: redact(describeError(error), secrets),
    hint: redact(known?.hint ?? '', secrets),
  };
}
