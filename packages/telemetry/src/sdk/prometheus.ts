import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { describeError, OpenMicError } from '@openmic/errors';
import { PrometheusSerializer } from '@opentelemetry/exporter-prometheus';
import { type MetricData, MetricReader } from '@opentelemetry/sdk-metrics';
import { withFreshGauges } from './metering.ts';

/** The library's own exporter leaves units out of names, so they would differ from those that OTLP gives Prometheus. */
export class PrometheusReader extends MetricReader {
  readonly #serializer = new PrometheusSerializer(undefined, false, undefined, false, true);
  readonly #close: () => void;

  constructor(close: () => void = () => undefined) {
    super({ aggregationTemporalitySelector: withFreshGauges() });
    this.#close = close;
  }

  async scrape(): Promise<string> {
    const { resource, scopeMetrics } = (await this.collect()).resourceMetrics;
    const renamed = scopeMetrics.map(({ scope, metrics }) => ({ scope, metrics: metrics.map(withUnit) }));
    return this.#serializer.serialize({ resource, scopeMetrics: renamed });
  }

  protected override async onForceFlush(): Promise<void> {}

  protected override async onShutdown(): Promise<void> {
    this.#close();
  }
}

function withUnit(metric: MetricData): MetricData {
  const { name, unit } = metric.descriptor;
  const suffix = { s: '_seconds', By: '_bytes' }[unit] ?? '';
  return { ...metric, descriptor: { ...metric.descriptor, name: name + suffix, unit: '' } };
}

/** Serves `/metrics` until the reader is shut down. */
export async function servePrometheus({
  host,
  port,
}: {
  host: string;
  port: number;
}): Promise<{ reader: MetricReader; address: string }> {
  const reader: PrometheusReader = new PrometheusReader(() => server.close().closeAllConnections());
  const server = createServer(({ url = '' }, response) => {
    if (url.replace(/\?.*/, '') !== '/metrics') return void response.writeHead(404).end();
    reader.scrape().then(
      (text) =>
        response.writeHead(200, { 'content-type': 'text/plain; version=0.0.4; charset=utf-8' }).end(text),
      () => response.writeHead(503).end(),
    );
  });
  const shownHost = isIPv6(host) ? `[${host}]` : host;
  await once(server.listen(port, host), 'listening').catch((cause: unknown) => {
    throw new OpenMicError(
      'cannot-listen',
      `Cannot listen on ${shownHost}:${port}: ${describeError(cause)}`,
      {
        hint: 'Change OTEL_EXPORTER_PROMETHEUS_HOST or OTEL_EXPORTER_PROMETHEUS_PORT; port 0 takes a free one.',
        cause,
      },
    );
  });
  return { reader, address: `${shownHost}:${(server.address() as AddressInfo).port}` };
}
