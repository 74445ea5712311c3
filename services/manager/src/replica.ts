import { type ApiOptions, type ApiServer, startApiServer } from './api/api-server.ts';
import { Manager, type ManagerOptions } from './manager.ts';
import { startSweeper, type SweeperOptions } from './sweeper.ts';

export interface ReplicaOptions extends Omit<ApiOptions, 'manager'>, Omit<ManagerOptions, 'onFault'> {
  /** With `false`, this replica sends no lost turn again. */
  sweep: Omit<SweeperOptions, 'manager' | 'blackboard' | 'artifacts' | 'onFault'> | false;
}

/** One manager of a cluster: it answers workers, sweeps, and serves the API. Disposing leaves the stores open. */
export async function startReplica(options: ReplicaOptions): Promise<ApiServer> {
  const { blackboard, bus, artifacts, sweep, onFault } = options;
  const manager = new Manager(options);
  await using starting = new AsyncDisposableStack();
  starting.use(bus.serveReports((report) => manager.receive(report)));
  if (sweep) starting.use(startSweeper({ ...sweep, manager, blackboard, artifacts, onFault }));
  const { address } = starting.use(await startApiServer({ ...options, manager }));
  const running = starting.move();
  return { address, [Symbol.asyncDispose]: () => running.disposeAsync() };
}
