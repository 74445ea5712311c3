import { expect, test } from 'vitest';
import { type Reading, watchGauge } from './metrics.ts';
import { startTelemetry } from './start.ts';
import { parseSeries } from './testing.ts';

test('a scrape leaves out a gauge whose source fails or hangs, and has it again once the source is back', async () => {
  const env = { OTEL_METRICS_EXPORTER: 'prometheus', OTEL_EXPORTER_PROMETHEUS_PORT: '0' };
  const options = { service: 'manager', version: '1', env, secrets: [], warn: expect.unreachable };
  await using telemetry = await startTelemetry(options);
  const sources: (() => Promise<Reading[]>)[] = [
    async () => [{ value: 3 }],
    () => Promise.reject(new Error('away')),
    () => new Promise(() => undefined),
    async () => [{ value: 3 }],
  ];
  using _gauge = watchGauge('openmic.open_shows', () => sources.shift()!());

  const seen: (number | undefined)[] = [];
  while (sources.length > 0) {
    const series = parseSeries(await (await fetch(`http://${telemetry.metricsAddress}/metrics`)).text());
    expect(series['openmic_process_memory_bytes{service="manager"}']).toBeGreaterThan(1e7);
    seen.push(series.openmic_open_shows);
  }
  expect(seen).toEqual([3, undefined, undefined, 3]);
  expect((await fetch(`http://${telemetry.metricsAddress}/`)).status).toBe(404);
});
