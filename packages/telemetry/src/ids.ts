import { createHash } from 'node:crypto';
import { isSpanContextValid, type SpanContext, TraceFlags } from '@opentelemetry/api';
import { active } from './active.ts';

/** Any process can tell it from the stored show. The time counts because a deleted show's id can be used again. */
export function traceIdOf({ id, createdAtMs }: { id: string; createdAtMs: number }): string {
  return digest(`${id} ${createdAtMs}`, 32);
}

/** The ids of a span that is known by a key, so that others can be its children before it is recorded. */
export function spanKnownAs(traceId: string, key: string): SpanContext {
  const traceFlags = isTraced(traceId) ? TraceFlags.SAMPLED : TraceFlags.NONE;
  return { traceId, spanId: digest(`${traceId} ${key}`, 16), traceFlags };
}

export function isTraced(traceId: string): boolean {
  return active.tracing?.samples(traceId) ?? false;
}

export function toTraceparent({ traceId, spanId, traceFlags }: SpanContext): string {
  return `00-${traceId}-${spanId}-0${traceFlags & TraceFlags.SAMPLED}`;
}

/** Nothing unless the text is a W3C `traceparent`. */
export function fromTraceparent(text: string): SpanContext | undefined {
  const [, traceId = '', spanId = '', flags = ''] =
    /^00-([\da-f]{32})-([\da-f]{16})-([\da-f]{2})$/.exec(text) ?? [];
  const context = { traceId, spanId, traceFlags: Number.parseInt(flags, 16), isRemote: true };
  return isSpanContextValid(context) ? context : undefined;
}

function digest(text: string, length: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length);
}
