import { OpenMicError } from '@openmic/errors';
import {
  type Attributes,
  INVALID_SPAN_CONTEXT,
  type Span,
  type SpanContext,
  type SpanOptions,
  SpanStatusCode,
  trace,
  TraceFlags,
} from '@opentelemetry/api';
import { active } from './active.ts';
import { currentScope, inScope } from './scope.ts';

const noSpan = trace.wrapSpanContext(INVALID_SPAN_CONTEXT);

/**
 * Does the work in a child of the scope's span; outside a sampled show, it just does the work. Spans are exported
 * only after the outermost one, parents first, so that a process that is killed leaves no orphan.
 */
export async function inSpan<T>(
  name: string,
  options: Pick<SpanOptions, 'kind' | 'attributes'>,
  work: (span: Span) => Promise<T>,
): Promise<T> {
  const scope = currentScope();
  if (!active.tracing || !scope?.span || !(scope.span.traceFlags & TraceFlags.SAMPLED)) return work(noSpan);
  const span = active.tracing.startSpan(name, { ...options, startTime: new Date() }, scope.span);
  const held = scope.held ?? { ends: [], released: false };
  try {
    return await inScope({ ...scope, span: span.spanContext(), held }, () => work(span));
  } catch (error) {
    markFailed(span, errorTypeOf(error));
    throw error;
  } finally {
    const endedAt = new Date();
    held.ends.push(() => span.end(endedAt));
    held.released ||= !scope.held;
    if (held.released) for (const end of held.ends.splice(0).toReversed()) end();
  }
}

export interface PastSpan extends Pick<SpanOptions, 'kind' | 'links'> {
  name: string;
  ids: SpanContext;
  parent: SpanContext | undefined;
  startMs: number;
  endMs: number;
  attributes?: Attributes;
  errorType?: string | undefined;
}

/** Records a span that is over. Its times may come from two machines' clocks. */
export function recordSpan({ name, ids, parent, startMs, endMs, errorType, ...options }: PastSpan): void {
  const span = active.tracing?.startSpan(name, { ...options, startTime: new Date(startMs) }, parent, ids);
  if (span && errorType) markFailed(span, errorType);
  span?.end(new Date(Math.max(startMs, endMs)));
}

/** A span gets a failure's code and never its message, which may quote a prompt, a joke or a key. */
export function markFailed(span: Span, errorType: string): void {
  span.setAttribute('error.type', errorType).setStatus({ code: SpanStatusCode.ERROR });
}

export function errorTypeOf(error: unknown): string {
  if (error instanceof OpenMicError) return error.code;
  return error instanceof Error && error.name === 'AbortError' ? 'cancelled' : '_OTHER';
}
