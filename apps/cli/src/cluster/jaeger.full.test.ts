import { join } from 'node:path';
import { OpenMicClient } from '@openmic/client';
import { roles, Status } from '@openmic/protocol';
import { startJaeger } from '@openmic/servers/jaeger';
import { serverForTests, sharedWorkshop } from '@openmic/servers/test-server';
import { traceIdOf } from '@openmic/telemetry';
import { faultsOfTrace, parseSeries } from '@openmic/telemetry/testing';
import { changed, inOrder, objections, type Overrides } from '@openmic/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { apiKey, type Creator, make, startCreator } from '../end-to-end/creator.ts';
import { readLog, type ServiceProcess } from './service-process.ts';
import { type Cluster, startCluster } from './start-cluster.ts';

interface Trace {
  processes: Record<string, { serviceName: string }>;
  spans: {
    traceID: string;
    spanID: string;
    operationName: string;
    processID: string;
    references: { refType: string; spanID: string }[];
  }[];
}

const jaeger = serverForTests(startJaeger);
const patiently = { timeout: 60_000, interval: 500 };

/** Every span that Jaeger has of the traces that mention the show. */
async function spansOf(showId: string, service: string) {
  const query = new URLSearchParams({ service, tags: JSON.stringify({ 'gen_ai.conversation.id': showId }) });
  const traces = await jaeger().ask<Trace[]>(`traces?${query.toString()}`);
  return traces.flatMap(({ spans, processes }) =>
    spans.map((span) => ({
      name: span.operationName,
      service: processes[span.processID]!.serviceName,
      traceId: span.traceID,
      spanId: span.spanID,
      parentId: span.references.find(({ refType }) => refType === 'CHILD_OF')?.spanID,
    })),
  );
}

const countOf = (spans: { name: string }[], start: string): number =>
  spans.filter(({ name }) => name.startsWith(start)).length;

test.for([
  ['http/protobuf', 'http'],
  ['http/json', 'http'],
  ['grpc', 'grpc'],
] as const)('an embedded show has sent its trace by %s when the command ends', async ([protocol, port]) => {
  await using creator = await startCreator();
  const { json, stderr } = await creator.spawn(make(), {
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: jaeger().otlpUrls[port] + (port === 'http' ? '/v1/traces' : ''),
    OTEL_EXPORTER_OTLP_PROTOCOL: protocol,
  }).outcome;
  expect(stderr).not.toContain('Warning');
  const spans = await spansOf(json.id, 'openmic');
  expect(faultsOfTrace(spans)).toEqual([]);
  expect(countOf(spans, 'chat ')).toBe(creator.asked().length);
});

describe('on a cluster', () => {
  const overrides: Overrides = {};
  const stack = new AsyncDisposableStack();
  let creator: Creator;
  let cluster: Cluster;

  beforeAll(async () => {
    creator = stack.use(await startCreator(overrides));
    const env = {
      ...creator.endpoint.env,
      OPENAI_API_KEY: apiKey,
      OPENMIC_LEASE_SECONDS: '10',
      OPENMIC_SWEEP_SECONDS: '0.5',
      OTEL_EXPORTER_OTLP_ENDPOINT: jaeger().otlpUrls.http,
      OTEL_METRICS_EXPORTER: 'prometheus',
    };
    const directory = join(creator.directory, 'cluster');
    cluster = stack.use(
      await startCluster({ directory, workshop: sharedWorkshop, env, replicas: { manager: 2 } }),
    );
  });
  afterAll(() => stack.disposeAsync());

  const replicasOf = (wanted: string): ServiceProcess[] =>
    cluster.services.filter(({ name }) => name === wanted);
  const scrape = async ({ metricsAddress }: ServiceProcess): Promise<Record<string, number>> =>
    parseSeries(await (await fetch(`http://${metricsAddress}/metrics`)).text());

  test('a two-round show with video is one connected trace, though a manager and a writer are killed', async () => {
    const [writer] = replicasOf('writer');
    const [first, second] = replicasOf('manager');
    const killed = Promise.withResolvers<void>();
    overrides.verdict = inOrder(changed({ ...objections.materials, ...objections.writing(2) }));
    overrides.script = inOrder(async () => {
      await Promise.all([first!.stop('SIGKILL'), writer!.stop('SIGKILL')]);
      killed.resolve();
    });
    using opener = new OpenMicClient({ addresses: cluster.addresses.slice(0, 1) });
    using client = new OpenMicClient({ addresses: cluster.addresses.slice(1) });
    const { id } = await opener.create({ topic: '租房', minutes: '0.5' });
    await killed.promise;
    await writer!.start();
    await Array.fromAsync(client.watch(id));
    const show = await client.get(id);
    expect(show.status).toBe(Status.APPROVED);
    expect(show.rounds).toHaveLength(2);

    const trace = () => spansOf(id, 'openmic-audience');
    await expect
      .poll(async () => (await trace()).map(({ name }) => name), patiently)
      .toEqual(expect.arrayContaining(['invoke_workflow show', 'render store']));
    const spans = await trace();
    expect(faultsOfTrace(spans)).toEqual([]);
    expect(spans[0]!.traceId).toBe(traceIdOf(show));
    expect(new Set(spans.map(({ service }) => service))).toEqual(
      new Set(['manager', ...roles].map((name) => `openmic-${name}`)),
    );
    expect(countOf(spans, 'round')).toBe(2);
    expect(countOf(spans, 'retrieval')).toBe(2);
    expect(countOf(spans, 'render film')).toBe(1);
    expect(countOf(spans, 'invoke_agent')).toBe(show.closedTurns.length);
    expect(countOf(spans, 'wait')).toBe(show.closedTurns.length);
    // No library has added traces of its own.
    expect(await jaeger().ask<Trace[]>('traces?service=openmic-rag')).toHaveLength(1);

    const logged = (event: string) =>
      expect.objectContaining({ event, showId: id, traceId: traceIdOf(show) });
    expect(await readLog(first!.logPath)).toContainEqual(logged('show-started'));
    expect(await readLog(second!.logPath)).toContainEqual(logged('show-ended'));
    const done = (await readLog(writer!.logPath)).findLast(({ event }) => event === 'turn-done');
    expect(done).toEqual(logged('turn-done'));
    expect(spans.find(({ spanId }) => spanId === done!.spanId)?.name).toBe('invoke_agent writer');
    expect(await scrape(second!)).toMatchObject({
      'openmic_shows_total{status="approved"}': 1,
      'openmic_retries_total{role="writer",kind="turn"}': 1,
    });
  });

  test("gauges are the servers' own figures, and a scrape leaves out those of a server that is away", async () => {
    const manager = replicasOf('manager')[1]!;
    using client = new OpenMicClient({ addresses: cluster.addresses.slice(1) });
    await replicasOf('audience')[0]!.stop();
    for (const topic of ['加班', '相亲']) await client.create({ topic, minutes: '0.5', scriptOnly: true });
    const waiting = 'openmic_queue_depth{role="audience",state="waiting"}';
    expect(await scrape(manager)).toMatchObject({
      [waiting]: 2,
      openmic_open_shows: 2,
      openmic_open_shows_limit: 100,
      openmic_dead_letters: 0,
    });

    await Promise.all([cluster.servers.nats.stop('SIGKILL'), cluster.servers.redis.stop('SIGKILL')]);
    const names = Object.keys(await scrape(manager));
    expect(names).toContain('openmic_process_memory_bytes{service="manager"}');
    expect(names.filter((name) => /queue_depth|dead_letters|open_shows$/.test(name))).toEqual([]);
    await Promise.all([cluster.servers.nats.start(), cluster.servers.redis.start()]);
    await expect
      .poll(() => scrape(manager), patiently)
      .toMatchObject({ [waiting]: 2, openmic_open_shows: 2 });
  });
});
