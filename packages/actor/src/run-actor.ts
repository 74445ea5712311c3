import { fromTraceparent, inScope } from '@openmic/telemetry';
import type { Delivery } from './bus.ts';
import { ClaimError, performTurn, type Worker } from './perform-turn.ts';
import { startCountersAtZero } from './turn-telemetry.ts';
import { waited } from './waiting.ts';

export interface ActorOptions extends Worker {
  /** How many turns this actor works on at once. */
  concurrency: number;
  /** Told when a manager could not be reached. The turn is delivered or sent again later. */
  onFault: (error: unknown) => void;
}

/** For an actor in its own process. The grace leaves a turn time to be handed back within the usual 30 s to stop. */
export const clusterPatience = { graceMs: 20_000, handInForMs: 600_000 } as const;

/**
 * Serves the agent's queue until the signal aborts, and resolves once no turn is in hand.
 * A turn may be worked twice after a crash; it is saved once.
 */
export async function runActor(options: ActorOptions): Promise<void> {
  startCountersAtZero(options.agent.role);
  await Promise.all(Array.from({ length: options.concurrency }, () => serve(options)));
}

async function serve(options: ActorOptions): Promise<void> {
  const { agent, bus, signal } = options;
  for (;;) {
    const delivery = await bus.take(agent.role, signal);
    if (!delivery) return;
    const { showId, traceparent } = delivery.turn;
    await inScope({ showId, role: agent.role, span: fromTraceparent(traceparent) }, () =>
      deliver(delivery, options),
    );
  }
}

async function deliver(delivery: Delivery, options: ActorOptions): Promise<void> {
  const { signal, onFault } = options;
  let unclaimed = false;
  try {
    await performTurn(delivery, options);
  } catch (error) {
    unclaimed = error instanceof ClaimError;
    onFault(error instanceof ClaimError ? error.cause : error);
  }
  if (unclaimed && delivery.postpone) {
    await delivery.postpone().catch(onFault);
    // The next claim would fail too, and use up the deliveries of the whole queue.
    await waited(options.renewEveryMs, signal);
  } else {
    await delivery.acknowledge().catch(onFault);
  }
}
