import type { Server } from '@grpc/grpc-js';
import { HealthImplementation } from 'grpc-health-check';
import type { Blackboard } from '../store/blackboard.ts';

const readiness = ['', 'openmic.v1.ShowService'];

/**
 * The standard health service. It says SERVING while the blackboard answers, and never again once disposed.
 * The name `liveness` always does, since a restart mends no blackboard.
 */
export async function serveHealth(
  server: Server,
  blackboard: Blackboard,
  everyMs: number,
): Promise<Disposable> {
  const health = new HealthImplementation({ liveness: 'SERVING' });
  let serving: boolean | undefined;
  let disposed = false;
  let asking = false;

  function set(now: boolean): void {
    if (disposed || now === serving) return;
    serving = now;
    for (const name of readiness) health.setStatus(name, now ? 'SERVING' : 'NOT_SERVING');
  }

  async function probe(): Promise<void> {
    // A question that is still out from the last time is a blackboard that hangs.
    if (asking) return set(false);
    asking = true;
    set(
      await blackboard.countOpen().then(
        () => true,
        () => false,
      ),
    );
    asking = false;
  }

  health.addToServer(server);
  await probe();
  const timer = setInterval(() => void probe(), everyMs).unref();
  return {
    [Symbol.dispose]() {
      clearInterval(timer);
      set(false);
      disposed = true;
    },
  };
}
