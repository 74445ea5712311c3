import { isServing, readLog } from '@openmic/cli/src/cluster/service-process.ts';
import type { Cluster, ServiceProcess } from '@openmic/cli/src/cluster/start-cluster.ts';
import { OpenMicError } from '@openmic/errors';
import type { Meddler } from './meddler.ts';
import type { ChaosModel } from './model.ts';
import { type Fault, type FaultKind, faultKinds } from './schedule.ts';

interface Parts {
  cluster: Cluster;
  model: ChaosModel;
  meddler: Meddler;
  notify: (message: string) => void;
}

interface Process {
  stop(signal: 'SIGKILL'): Promise<void>;
  start(): Promise<void>;
}

/** Carries out faults, and brings back what it has killed. Faults on different targets may overlap. */
export class Saboteur implements AsyncDisposable {
  readonly counts = Object.fromEntries(faultKinds.map((kind) => [kind, 0])) as Record<FaultKind, number>;
  readonly #parts: Parts;
  /** For each target, when its latest fault has struck and been mended. */
  readonly #busy = new Map<object, Promise<void>>();
  readonly #outages = new Map<object, Promise<void>>();
  readonly #failure = new AbortController();
  readonly #fail = (error: unknown): void => this.#failure.abort(error);
  #disposed = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Aborts if something that was killed does not come back. */
  get signal(): AbortSignal {
    return this.#failure.signal;
  }

  /** Resolves once the fault waits for its moment, which is after its target is back from the one before. */
  async arm(fault: Fault): Promise<void> {
    const { model, notify } = this.#parts;
    const target = this.#targetOf(fault);
    if (target) await this.#busy.get(target);
    const struck = model.duringNextTurn(fault.during, async () => {
      this.counts[fault.kind] += 1;
      notify(`Fault: ${fault.kind}, in a turn of ${fault.during}.`);
      await this.#strike(fault, target);
    });
    const mended = struck.then(() => target && this.#outages.get(target)).catch(this.#fail);
    if (target) this.#busy.set(target, mended);
  }

  /** Resolves once all that has been killed so far is back. */
  async untilMended(): Promise<void> {
    await Promise.all(this.#outages.values());
    for (const service of this.#parts.cluster.services) await assertAlive(service);
  }

  /** Afterwards it starts nothing, so no process outlives the cluster. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#disposed = true;
    await Promise.allSettled(this.#outages.values());
  }

  #targetOf({ kind, during, replica = 0 }: Fault): Process | undefined {
    const { services, servers } = this.#parts.cluster;
    return {
      killAgent: services.find(({ name }) => name === during),
      killManager: services.filter(({ name }) => name === 'manager')[replica],
      killRedis: servers.redis,
      killElasticsearch: servers.elasticsearch,
      wipeBroker: servers.nats,
      duplicate: undefined,
      delay: undefined,
    }[kind];
  }

  async #strike({ kind }: Fault, target: Process | undefined): Promise<void> {
    const { cluster, meddler } = this.#parts;
    if (kind === 'duplicate' || kind === 'delay') return meddler.begin(kind);
    if (!target) throw new Error(`The cluster has nothing for ${kind} to strike.`);
    const service = cluster.services.find((candidate) => candidate === target);
    if (service) await assertAlive(service);
    if (this.#disposed) return;
    const blow = kind === 'wipeBroker' ? cluster.servers.nats.wipe() : target.stop('SIGKILL');
    const outage = blow.then(() => target.start());
    outage.catch(this.#fail);
    this.#outages.set(target, outage);
    await blow;
  }
}

/** A second replica, or the restart after a kill, would hide a service that a fault elsewhere has brought down. */
async function assertAlive({ name, logPath }: ServiceProcess): Promise<void> {
  if (isServing(await readLog(logPath))) return;
  throw new OpenMicError('service-crashed', `${name} has ended by itself.`, {
    hint: `Its log is ${logPath}.`,
  });
}
