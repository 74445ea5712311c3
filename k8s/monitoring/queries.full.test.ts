import { mkdir, mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type LocalPrometheus, startPrometheus } from '@openmic/servers/prometheus';
import { sharedWorkshop as workshop } from '@openmic/servers/test-server';
import { changed, inOrder, objections, type Overrides, startScriptedShow } from '@openmic/testing';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { type Cluster, startCluster } from '../../apps/cli/src/cluster/start-cluster.ts';
import { hold } from '../../apps/cli/src/end-to-end/hold.ts';
import { OpenMicClient } from '../../packages/client/src/index.ts';
import { connectNats, NatsBus } from '../../packages/nats/src/index.ts';
import { Report, roles } from '../../packages/protocol/src/index.ts';
import { alerts, alertsPath, dashboard, filledIn } from './shipped.ts';

interface Series {
  metric: Record<string, string>;
  value?: [number, string];
  values?: [number, string][];
}

const patiently = { timeout: 120_000, interval: 250 };
const overrides: Overrides = {};
const stack = new AsyncDisposableStack();
/** One sees the cluster as in Kubernetes, and the other as under Compose. */
const prometheuses = {} as Record<'with' | 'without', LocalPrometheus>;
let client: OpenMicClient;
let startedAt: number;

const now = () => Date.now() / 1000;
const create = (topic: string) => client.create({ topic, minutes: '0.5', scriptOnly: true });

async function valueOf(query: string, prometheus = prometheuses.with): Promise<number[]> {
  const { result } = await prometheus.ask<{ result: Series[] }>('query', { query });
  return result.map(({ value }) => Number(value![1]));
}

async function untilScraped(): Promise<void> {
  const query = `min(timestamp(up)) > bool ${now()}`;
  for (const prometheus of Object.values(prometheuses))
    await vi.waitUntil(async () => (await valueOf(query, prometheus))[0] === 1, patiently);
}

async function make(script: Overrides): Promise<void> {
  Object.assign(overrides, script);
  await Array.fromAsync(client.watch((await create('租房')).id));
  for (const name of Object.keys(script)) delete overrides[name as keyof Overrides];
  await untilScraped();
}

/** Three shows are approved, one is not, and two fail. Then two are left open, one in work and one in the queue. */
async function haveAnEventfulDay(cluster: Cluster): Promise<void> {
  await make({});
  await make({ verdict: inOrder(changed(objections.writing(2))) });
  await make({ persona: inOrder(() => ({ text: '不是 JSON' })) });
  await make({ verdict: changed(objections.writing(2)) });
  for (const _ of [1, 2])
    await make({ outline: () => ({ status: 401, body: { error: { message: 'no' } } }) });

  await using connection = await connectNats(cluster.servers.nats.optionsOf('writer'));
  await new NatsBus(connection).report(
    Report.fromPartial({
      showId: 'unknown',
      turnId: 't',
      attempt: 1,
      role: 'writer',
      leaseId: 'l',
      answer: {},
    }),
  );

  const slow = hold();
  overrides.persona = slow.wait;
  await create('相亲');
  await slow.reached;
  await create('加班');
  await expect(create('健身')).rejects.toThrow(/shows/);
  await cluster.services.findLast(({ name }) => name === 'writer')!.stop();
  await untilScraped();
}

beforeAll(async () => {
  const directory = stack.use(await mkdtempDisposable(join(tmpdir(), 'openmic-monitoring-'))).path;
  const env = {
    ...stack.use(await startScriptedShow(overrides)).env,
    OTEL_METRICS_EXPORTER: 'prometheus',
    OPENMIC_CONCURRENCY: '1',
    OPENMIC_GRACE_SECONDS: '0',
    OPENMIC_MAX_OPEN_SHOWS: '2',
    OPENMIC_INPUT_PRICE: '2',
    OPENMIC_OUTPUT_PRICE: '8',
  };
  const cluster = stack.use(
    await startCluster({ directory, workshop, env, replicas: { manager: 2, writer: 2 } }),
  );
  const targets = cluster.services.map(({ metricsAddress }) => metricsAddress!);
  for (const [name, labels] of [
    ['with', { namespace: 'comedy' }],
    ['without', {}],
  ] as const) {
    await mkdir(join(directory, name));
    const options = { directory: join(directory, name), workshop, ruleFiles: [alertsPath] };
    prometheuses[name] = stack.use(await startPrometheus({ ...options, groups: [{ targets, labels }] }));
    await vi.waitUntil(
      async () => (await valueOf('sum(up)', prometheuses[name]))[0] === targets.length,
      patiently,
    );
  }
  client = stack.use(new OpenMicClient({ addresses: cluster.addresses }));
  startedAt = now();
  await haveAnEventfulDay(cluster);
});
afterAll(() => stack.disposeAsync());

const queries = dashboard.panels.flatMap(({ title, targets = [] }) =>
  targets.map((target) => ({ title, ...target })),
);
const queryOf = (title: string, chosen = {}) =>
  filledIn(queries.find((query) => query.title === title)!.expr, chosen);

describe.for(['with', 'without'] as const)('%s a namespace label', (name) => {
  test.for(queries)('$title $refId has a value above 0, and the labels of its legend', async (target) => {
    const range = { start: String(startedAt), end: String(now() + 1), step: '1' };
    const { result } = await prometheuses[name].ask<{ result: Series[] }>(
      target.instant ? 'query' : 'query_range',
      {
        query: filledIn(target.expr),
        ...(!target.instant && range),
      },
    );
    const numbers = result.flatMap(({ value, values }) => values ?? [value!]).map(([, text]) => Number(text));
    const legend = target.legendFormat.match(/(?<=\{\{)\w+/g) ?? [];

    expect(Math.max(...numbers.filter(Number.isFinite))).toBeGreaterThan(0);
    expect(result.filter(({ metric }) => legend.some((label) => !metric[label]))).toEqual([]);
  });

  test('the headline figures are what happened, though two managers report', async () => {
    const figures = {
      Delivered: 4,
      Failed: 2,
      'Approval rate': 0.75,
      'Open shows': 2,
      'Dead letters': 1,
      'Services down': 1,
    };
    for (const [title, figure] of Object.entries(figures))
      expect(await valueOf(queryOf(title), prometheuses[name])).toEqual([
        expect.closeTo(figure, figure < 1 ? 1 : 0),
      ]);
  });

  test('the alerts for what went wrong are pending, and no other', async () => {
    const active = async () => {
      const data = await prometheuses[name].ask<{ alerts: { labels: Series['metric'] }[] }>('alerts');
      return data.alerts.map(({ labels }) => labels.alertname!).toSorted();
    };
    await expect
      .poll(active, patiently)
      .toEqual(['OpenMicDeadLetters', 'OpenMicServiceDown', 'OpenMicShowsRefused']);
  });
});

test('every series that an alert selects exists', async () => {
  const selectors = alerts.flatMap(({ expr }) => expr.match(/\w+\{.*?\}/g)!);
  const missing = [];
  for (const selector of selectors) if ((await valueOf(selector)).length === 0) missing.push(selector);
  // Kvrocks has no memory limit. The rendered chart's test reads this one from Redis.
  expect(missing).toEqual(['openmic_blackboard_fullness{job="openmic"}']);
});

test('the variables offer the namespaces and roles, and narrow the panels', async () => {
  const offered = (name: string) => {
    const { query } = dashboard.templating.list.find((variable) => variable.name === name)!;
    const [, selector, label] = /^label_values\((.*), (\w+)\)$/.exec(filledIn(query))!;
    return prometheuses.with.ask<string[]>(`label/${label}/values`, { 'match[]': selector! });
  };
  expect(await offered('namespace')).toEqual(['comedy']);
  expect(await offered('role')).toEqual(roles.toSorted());
  expect(await valueOf(queryOf('Turns waiting', { namespace: 'comedy', role: 'audience' }))).toEqual([1]);
  expect(await valueOf(queryOf('Turns waiting', { namespace: 'other' }))).toEqual([]);
});

test("a process's first turn counts, though its histogram did not start at 0", async () => {
  const [seconds] = await valueOf('sum(openmic_turn_duration_seconds_sum{role="qa"})');
  expect(await valueOf(queryOf('Work a show', { role: 'qa' }))).toEqual([expect.closeTo(seconds! / 4, 6)]);
});
