import type { Blackboard } from '@openmic/manager';
import { type Connection, countDeadLetters, queueDepth } from '@openmic/nats';
import { roles } from '@openmic/protocol';
import { watchGauge } from '@openmic/telemetry';

/** The whole cluster's figures, asked of its servers at each collection, so every manager gives the same. */
export function watchCluster(
  connection: Connection,
  blackboard: Blackboard,
  mostOpenShows: number,
): Disposable {
  const gauges = new DisposableStack();
  for (const role of roles) {
    gauges.use(
      watchGauge('openmic.queue.depth', async () =>
        Object.entries(await queueDepth(connection, role)).map(([state, value]) => ({
          value,
          labels: { role, state },
        })),
      ),
    );
  }
  gauges.use(watchGauge('openmic.dead_letters', async () => [{ value: await countDeadLetters(connection) }]));
  gauges.use(watchGauge('openmic.open_shows', async () => [{ value: await blackboard.countOpen() }]));
  gauges.use(watchGauge('openmic.open_shows.limit', async () => [{ value: mostOpenShows }]));
  return gauges;
}
