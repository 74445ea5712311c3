import { startCluster, type Cluster } from '@openmic/cli/src/cluster/start-cluster.ts';
import { type Env, type ServiceProcess, startService } from '@openmic/cli/src/cluster/service-process.ts';
import { OpenMicClient } from '@openmic/client';
import { OpenMicError } from '@openmic/errors';
import { type Effort, type Show, Status } from '@openmic/protocol';
import type { Workshop } from '@openmic/toolbox';
import { type Call, type Model, startModel } from './model.ts';
import { minutes, topicFor } from './replies.ts';

export interface Timed {
  show: Show;
  /** From the order until the client has the approved script. */
  seconds: number;
}

/** A cluster with one replica of each service and default settings, its endpoint and a client. */
export class Rig implements AsyncDisposable {
  readonly directory: string;
  readonly workshop: Workshop;
  readonly signal: AbortSignal;
  readonly model: Model;
  readonly cluster: Cluster;
  readonly client: OpenMicClient;
  readonly #resources: AsyncDisposableStack;
  #shows = 0;
  #replicas = 1;

  private constructor(
    directory: string,
    workshop: Workshop,
    model: Model,
    cluster: Cluster,
    resources: AsyncDisposableStack,
  ) {
    this.directory = directory;
    this.workshop = workshop;
    this.signal = workshop.signal ?? new AbortController().signal;
    this.model = model;
    this.cluster = cluster;
    this.client = resources.use(new OpenMicClient({ addresses: cluster.addresses }));
    this.#resources = resources;
  }

  static async start(directory: string, workshop: Workshop): Promise<Rig> {
    await using resources = new AsyncDisposableStack();
    const model = resources.use(await startModel());
    // Eight writers are kept busy with more shows than a manager takes by default.
    const env = { ...model.env, OPENMIC_MAX_OPEN_SHOWS: '1000' };
    const cluster = resources.use(await startCluster({ directory, workshop, env }));
    return new Rig(directory, workshop, model, cluster, resources.move());
  }

  /** Orders a script on a new topic. */
  order(effort: Effort, topic = this.#newTopic(effort)): Promise<Show> {
    return this.client.create({ topic, minutes, effort, scriptOnly: true }, { signal: this.signal });
  }

  /** Watches a show to its end, as `make --server` does. Any end but approval in one round spoils the measurement. */
  async follow(id: string, signal = this.signal): Promise<Show> {
    let last: Show | undefined;
    for await (const { show } of this.client.watch(id, { signal })) last = show ?? last;
    if (last?.status === Status.APPROVED && last.rounds.length === 1) return last;
    const reason = last?.failure?.message ?? last?.rounds[0]?.verdict?.directives[0]?.edit;
    throw new OpenMicError('bench-failed', `Show ${id} was not approved in one round: ${reason}`);
  }

  async make(effort: Effort, topic?: string): Promise<Timed> {
    const startedAt = performance.now();
    const show = await this.follow((await this.order(effort, topic)).id);
    return { show, seconds: (performance.now() - startedAt) / 1000 };
  }

  async makeRecorded(effort: Effort): Promise<Timed & { calls: Call[] }> {
    const topic = this.#newTopic(effort);
    const calls = this.model.record(topic);
    return { ...(await this.make(effort, topic)), calls };
  }

  /** One more process like `original`, with `env` laid over its settings. */
  addReplica(original: ServiceProcess, env: Env = {}): Promise<ServiceProcess> {
    return startService({
      name: original.name,
      replica: ++this.#replicas,
      directory: this.directory,
      env: { ...original.env, ...env },
      onWait: this.workshop.notify,
      signal: this.signal,
    });
  }

  servicesNamed(names: readonly string[]): ServiceProcess[] {
    return this.cluster.services.filter(({ name }) => names.includes(name));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#resources.disposeAsync();
  }

  #newTopic(effort: Effort): string {
    return topicFor(effort, `第${++this.#shows}天`);
  }
}
