import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCluster } from '@openmic/cli/src/cluster/start-cluster.ts';
import { OpenMicClient } from '@openmic/client';
import type { Workshop } from '@openmic/toolbox';
import { audit, type Coverage, coverageOf, type Found } from './audit.ts';
import { findShow, orderShows } from './customer.ts';
import { Meddler, type MessageCounts } from './meddler.ts';
import { startChaosModel } from './model.ts';
import { startNatsProxy } from './nats-proxy.ts';
import { drawOrders } from './orders.ts';
import { runReference } from './reference.ts';
import { resultOf } from './result.ts';
import { Saboteur } from './saboteur.ts';
import { drawFaults, type FaultKind } from './schedule.ts';

export interface ChaosOptions {
  shows: number;
  seed: string;
  /** Without it, the managers do not sweep. */
  resend: boolean;
  /** Whether one show is filmed, which needs ffmpeg. */
  film: boolean;
  workshop: Workshop;
}

export interface ChaosFigures extends Coverage {
  shows: number;
  faults: number;
  lost: number;
  stuck: number;
  divergent: number;
  seconds: number;
  /** The part of `seconds` in which the cluster ran the shows. */
  chaosSeconds: number;
  seed: string;
  faultsByKind: Record<FaultKind, number>;
  messages: MessageCounts;
  /** How often back-pressure refused a show. */
  refusals: number;
  modelCalls: { reference: number; chaos: number };
}

const leaseSeconds = 6;
/** Longer than a lease, so that a delay can cost a worker its turn. */
const longestDelayMs = 8000;
/** Longer than Elasticsearch's start or a filming takes on a busy machine. */
const stallMs = 180_000;
const problemsShown = 20;

/** The cluster's logs are kept when the run fails. */
export async function runChaos(options: ChaosOptions): Promise<ChaosFigures> {
  const directory = await mkdtemp(join(tmpdir(), 'openmic-chaos-'));
  let passed = false;
  try {
    const figures = await runIn(directory, options);
    passed = figures.lost + figures.stuck + figures.divergent === 0;
    return figures;
  } finally {
    if (passed || options.workshop.signal?.aborted)
      await rm(directory, { recursive: true, force: true, maxRetries: 5 });
    else options.workshop.notify(`The cluster's logs and data are in ${directory}.`);
  }
}

async function runIn(directory: string, options: ChaosOptions): Promise<ChaosFigures> {
  const { shows, seed, workshop } = options;
  const startedAt = performance.now();
  const secondsSince = (then: number): number => Math.round((performance.now() - then) / 1000);
  const notify = (message: string): void => workshop.notify(`${secondsSince(startedAt)} s: ${message}`);
  const orders = drawOrders(shows, seed, options.film);
  const faults = drawFaults(orders, seed);
  const meddler = new Meddler(seed, longestDelayMs);

  notify('Starting the cluster.');
  await using model = await startChaosModel(seed);
  await using proxies = new AsyncDisposableStack();
  await using cluster = await startCluster({
    directory: join(directory, 'cluster'),
    workshop,
    env: { ...model.env, ...settingsFor(options) },
    replicas: { manager: 2 },
    natsUrl: async (real) => proxies.use(await startNatsProxy(real, meddler)).url,
  });

  notify('Running the shows with no faults.');
  const expected = await runReference(orders, {
    env: model.env,
    elasticsearchUrl: cluster.servers.elasticsearch.url,
    directory: join(directory, 'reference'),
    workshop,
  });
  const referenceCalls = model.calls();

  notify(`Running them on the cluster, with ${faults.length} faults.`);
  const chaosStartedAt = performance.now();
  using client = new OpenMicClient({ addresses: cluster.addresses });
  await using saboteur = new Saboteur({ cluster, model, meddler, notify });
  const { ids, refusals } = await orderShows({
    client,
    orders,
    async beforeCreating(position) {
      for (const fault of faults) if (fault.before === position) await saboteur.arm(fault);
    },
    stallMs,
    signal: AbortSignal.any([saboteur.signal, ...(workshop.signal ? [workshop.signal] : [])]),
    notify,
  });
  await saboteur.untilMended();
  const chaosSeconds = secondsSince(chaosStartedAt);

  // Every show is read again, since a later fault could have undone one that had finished.
  const found: Found[] = [];
  for (const id of ids) {
    const show = await findShow(client, id, AbortSignal.timeout(stallMs));
    found.push(show ? await resultOf(show, (artifact) => client.download(id, artifact)) : 'gone');
  }
  const { problems, ...verdict } = audit(expected, found);
  for (const problem of problems.slice(0, problemsShown)) workshop.notify(problem);
  return {
    shows,
    faults: Object.values(saboteur.counts).reduce((sum, count) => sum + count),
    ...verdict,
    seconds: secondsSince(startedAt),
    chaosSeconds,
    seed,
    faultsByKind: saboteur.counts,
    messages: meddler.counts,
    ...coverageOf(found.flatMap((result) => (result === 'gone' ? [] : [result.show]))),
    refusals,
    modelCalls: { reference: referenceCalls, chaos: model.calls() - referenceCalls },
  };
}

function settingsFor({ shows, resend }: ChaosOptions): Record<string, string> {
  return {
    OPENMIC_LEASE_SECONDS: String(leaseSeconds),
    OPENMIC_SWEEP_SECONDS: resend ? '2' : '0',
    OPENMIC_ACK_WAIT_SECONDS: '10',
    // Fewer than the shows, so that even a small run meets back-pressure.
    OPENMIC_MAX_OPEN_SHOWS: String(Math.min(64, Math.ceil(shows / 2))),
    OPENMIC_CONCURRENCY: '8',
  };
}
