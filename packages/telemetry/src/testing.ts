import { emptyResource } from '@opentelemetry/resources';
import { InMemorySpanExporter, type ReadableSpan, SimpleSpanProcessor } from '@opentelemetry/sdk-trace';
import { active } from './active.ts';
import { startMetering } from './sdk/metering.ts';
import { PrometheusReader } from './sdk/prometheus.ts';
import { startTracing } from './sdk/tracing.ts';

export interface RecordedSpan extends Pick<
  ReadableSpan,
  'name' | 'kind' | 'attributes' | 'links' | 'events' | 'status'
> {
  traceId: string;
  spanId: string;
  parentId: string | undefined;
  startMs: number;
  endMs: number;
}

export interface Recording extends Disposable {
  /** In the order of their export. */
  spans(): RecordedSpan[];
  /** Each series as Prometheus would see it, such as `openmic_shows_total{status="failed"}`, with its value. */
  series(): Promise<Record<string, number>>;
}

/** Turns telemetry on for this process, and keeps it in memory. */
export function recordTelemetry({
  ratio = 1,
  captureContent = false,
  secrets = [] as string[],
} = {}): Recording {
  const exporter = new InMemorySpanExporter();
  const reader = new PrometheusReader();
  startTracing(emptyResource(), new SimpleSpanProcessor({ exporter }), { ratio, captureContent, secrets });
  startMetering(emptyResource(), [reader]);
  return {
    spans: () => exporter.getFinishedSpans().map(toRecorded),
    series: async () => parseSeries(await reader.scrape()),
    [Symbol.dispose]: () => void (active.tracing = active.meter = undefined),
  };
}

export function parseSeries(page: string): Record<string, number> {
  const lines = page.matchAll(/^([^#\n].*) (\S+)$/gm);
  return Object.fromEntries(lines.map(([, series, value]) => [series, Number(value)]));
}

/** Everything that keeps the spans from being one connected trace. */
export function faultsOfTrace(
  spans: Pick<RecordedSpan, 'name' | 'traceId' | 'spanId' | 'parentId'>[],
): string[] {
  const ids = new Set(spans.map(({ spanId }) => spanId));
  const traces = new Set(spans.map(({ traceId }) => traceId)).size;
  const roots = spans.filter(({ parentId }) => !parentId).length;
  return [
    ...(traces === 1 ? [] : [`${traces} traces`]),
    ...(roots === 1 ? [] : [`${roots} roots`]),
    ...(ids.size === spans.length ? [] : ['a span id is used twice']),
    ...spans.filter(({ parentId }) => parentId && !ids.has(parentId)).map(({ name }) => `orphan: ${name}`),
  ];
}

function toRecorded(span: ReadableSpan): RecordedSpan {
  const { name, kind, attributes, links, events, status, startTime, endTime } = span;
  const { traceId, spanId } = span.spanContext();
  const [startMs = 0, endMs = 0] = [startTime, endTime].map(([s, ns]) => s * 1000 + Math.round(ns / 1e6));
  const parentId = span.parentSpanContext?.spanId;
  return { name, kind, attributes, links, events, status, traceId, spanId, parentId, startMs, endMs };
}
