import { performTurn, type Worker } from './perform-turn.ts';

export interface ActorOptions extends Worker {
  /** How many turns this actor works on at once. */
  concurrency: number;
  /** Told when a manager could not be reached. The turn is sent again once its lease runs out. */
  onFault: (error: unknown) => void;
}

/** Serves the agent's queue until the signal aborts. A turn may be worked twice after a crash; it is saved once. */
export async function runActor(options: ActorOptions): Promise<void> {
  await Promise.all(Array.from({ length: options.concurrency }, () => serve(options)));
}

async function serve(options: ActorOptions): Promise<void> {
  const { agent, bus, signal, onFault } = options;
  for (let delivery; (delivery = await bus.take(agent.role, signal));) {
    await performTurn(delivery.turn, options).catch(onFault);
    await delivery.acknowledge().catch(onFault);
  }
}
