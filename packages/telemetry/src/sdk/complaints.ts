import { describeError } from '@openmic/errors';
import { diag, DiagLogLevel } from '@opentelemetry/api';
import { setGlobalErrorHandler } from '@opentelemetry/core';

const quietMs = 600_000;

interface Complaints {
  hear: (error: unknown) => void;
  /** Until this is called, they are about settings, and each is passed on. From then on, one in ten minutes is. */
  quieten(): void;
  stop(): void;
}

const ignore = (): void => undefined;

/** Passes on the SDK's own warnings, which it would otherwise drop. */
export function hearComplaints(warn: (message: string) => void): Complaints {
  let quietUntil: number | undefined;
  function hear(error: unknown): void {
    // A name with several addresses fails with an AggregateError, which has no message.
    const reason = describeError(error instanceof AggregateError ? error.errors[0] : error);
    if (quietUntil === undefined) return warn(`OpenTelemetry: ${reason}`);
    if (performance.now() < quietUntil) return;
    quietUntil = performance.now() + quietMs;
    warn(`Telemetry is being dropped: ${reason}. Shows go on. Check the collector and OTEL_EXPORTER_OTLP_*.`);
  }
  const logger = { error: hear, warn: hear, info: ignore, debug: ignore, verbose: ignore };
  diag.setLogger(logger, { logLevel: DiagLogLevel.WARN, suppressOverrideMessage: true });
  setGlobalErrorHandler(hear);
  return {
    hear,
    quieten: () => void (quietUntil = 0),
    stop: () => void (quietUntil = Number.POSITIVE_INFINITY),
  };
}
