import { AsyncLocalStorage } from 'node:async_hooks';
import type { SpanContext } from '@opentelemetry/api';

/** What the running code is working on. */
export interface Scope {
  showId: string;
  role?: string | undefined;
  /** The parent of the spans that start here. */
  span: SpanContext | undefined;
  /** The ends of spans that wait for the outermost one of this process. */
  held?: { ends: (() => void)[]; released: boolean } | undefined;
}

const scopes = new AsyncLocalStorage<Scope>();

export function inScope<T>(scope: Scope, work: () => T): T {
  return scopes.run(scope, work);
}

export function currentScope(): Scope | undefined {
  return scopes.getStore();
}

/** For a log line. They are there whether or not the trace is exported. */
export function currentIds(): { showId?: string; traceId?: string; spanId?: string } {
  const scope = currentScope();
  return scope ? { showId: scope.showId, traceId: scope.span?.traceId, spanId: scope.span?.spanId } : {};
}
