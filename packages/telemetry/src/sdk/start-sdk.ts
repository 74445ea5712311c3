import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeError } from '@openmic/errors';
import { parseKeyPairsIntoRecord } from '@opentelemetry/core';
import { defaultResource, type Resource, resourceFromAttributes } from '@opentelemetry/resources';
import { active } from '../active.ts';
import type { Config } from '../config.ts';
import { watchGauge } from '../metrics.ts';
import type { Telemetry, TelemetryOptions } from '../start.ts';
import { hearComplaints } from './complaints.ts';
import { metricExporter, spanExporter } from './otlp.ts';

const longestFlushMs = 2000;

export async function startSdk(config: Config, options: TelemetryOptions): Promise<Telemetry> {
  const { traces, metrics, prometheus } = config;
  const { env, secrets, warn, service = 'embedded' } = options;
  const resource = resourceOf(options);
  const complaints = hearComplaints(warn);
  const unusable = (error: unknown): undefined =>
    void warn(`The OTEL_EXPORTER_OTLP_* settings cannot be used: ${describeError(error)}`);
  const providers: { shutdown(): Promise<void> }[] = [];

  const scraped = prometheus && (await (await import('./prometheus.ts')).servePrometheus(prometheus));
  const pushed = metrics && (await metricExporter(metrics.protocol, env).catch(unusable));
  if (scraped || pushed) {
    const { startMetering, pushing } = await import('./metering.ts');
    const readers = [scraped?.reader ?? [], pushed ? pushing(pushed, metrics.intervalMs) : []].flat();
    providers.push(startMetering(resource, readers));
    watchGauge('openmic.process.memory', async () => [
      { value: process.memoryUsage.rss(), labels: { service } },
    ]);
  }
  const exporter = traces && (await spanExporter(traces.protocol, env).catch(unusable));
  if (exporter) {
    const { startTracing, batching } = await import('./tracing.ts');
    providers.push(startTracing(resource, batching(exporter, traces.delayMs), { ...traces, secrets }));
  }
  complaints.quieten();

  return {
    metricsAddress: scraped?.address,
    async [Symbol.asyncDispose]() {
      active.tracing = active.meter = undefined;
      const flushed = Promise.all(providers.map((provider) => provider.shutdown().catch(complaints.hear)));
      if (await Promise.race([flushed.then(() => false), sleep(longestFlushMs, true, { ref: false })]))
        complaints.hear(`the collector took nothing within ${longestFlushMs / 1000} s`);
      complaints.stop();
    },
  };
}

function resourceOf({ service, version, env }: TelemetryOptions): Resource {
  return defaultResource().merge(
    resourceFromAttributes({
      'service.name': service ? `openmic-${service}` : 'openmic',
      'service.version': version,
      // Replicas that push metrics would otherwise write over each other's series.
      'service.instance.id': randomUUID(),
      ...parseKeyPairsIntoRecord(env.OTEL_RESOURCE_ATTRIBUTES),
      ...(env.OTEL_SERVICE_NAME && { 'service.name': env.OTEL_SERVICE_NAME }),
    }),
  );
}
