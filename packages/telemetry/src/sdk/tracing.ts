import { redact } from '@openmic/errors';
import { ROOT_CONTEXT, type SpanContext, trace } from '@opentelemetry/api';
import type { Resource } from '@opentelemetry/resources';
import {
  BatchSpanProcessor,
  RandomIdGenerator,
  SamplingDecision,
  type SpanExporter,
  type SpanProcessor,
  TraceIdRatioBasedSampler,
  TracerProvider,
} from '@opentelemetry/sdk-trace';
import { active } from '../active.ts';

/** The most spans that wait for the collector. Later ones are dropped. */
export const mostQueuedSpans = 2048;

export function batching(exporter: SpanExporter, delayMs: number): SpanProcessor {
  return new BatchSpanProcessor({ exporter, scheduledDelayMillis: delayMs, maxQueueSize: mostQueuedSpans });
}

/** The ratio decides for whole shows, at their manager. A span with a parent follows it, whatever the ratio here. */
export function startTracing(
  resource: Resource,
  processor: SpanProcessor,
  { ratio, captureContent, secrets }: { ratio: number; captureContent: boolean; secrets: readonly string[] },
): TracerProvider {
  const random = new RandomIdGenerator();
  const sampler = new TraceIdRatioBasedSampler(ratio);
  // The SDK takes ids from its generator alone, which it asks while it starts the span.
  let chosen: Partial<SpanContext> | undefined;
  const provider = new TracerProvider({
    resource,
    spanProcessors: [processor],
    idGenerator: {
      generateTraceId: () => chosen?.traceId ?? random.generateTraceId(),
      generateSpanId: () => chosen?.spanId ?? random.generateSpanId(),
    },
  });
  const tracer = provider.getTracer('openmic', undefined, {
    schemaUrl: 'https://opentelemetry.io/schemas/1.41.0',
  });
  active.tracing = {
    startSpan(name, options, parent, ids) {
      chosen = ids;
      return tracer.startSpan(
        name,
        options,
        parent ? trace.setSpanContext(ROOT_CONTEXT, parent) : ROOT_CONTEXT,
      );
    },
    samples: (traceId) =>
      sampler.shouldSample(ROOT_CONTEXT, traceId).decision === SamplingDecision.RECORD_AND_SAMPLED,
    reveal: captureContent ? (text) => redact(text, secrets) : undefined,
  };
  return provider;
}
