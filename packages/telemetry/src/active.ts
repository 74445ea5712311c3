import type { Meter, Span, SpanContext, SpanOptions } from '@opentelemetry/api';

export interface Tracing {
  /** Without a parent, `ids` must name the trace. */
  startSpan(name: string, options: SpanOptions, parent?: SpanContext, ids?: Partial<SpanContext>): Span;
  /** The same for one trace id in every process that has the same settings. */
  samples(traceId: string): boolean;
  /** Absent unless prompts and replies were asked for. It hides the secrets in one. */
  reveal: ((text: string) => string) | undefined;
}

/**
 * This process's SDK, empty while telemetry is off. It is not registered with the API's globals, through which a
 * library such as Elasticsearch's client would add traces of its own, with its errors' texts.
 */
export const active: { tracing?: Tracing | undefined; meter?: Meter | undefined } = {};
