import { redact } from '@openmic/errors';
import { type Env, readConfig } from './config.ts';

export interface TelemetryOptions {
  /** Such as `writer`. Absent for the embedded command line. */
  service?: string | undefined;
  version: string;
  /** The `OTEL_*` variables, wherever they were set. */
  env: Env;
  secrets: readonly string[];
  /** Told once of each bad setting, and rarely of a collector that takes nothing. */
  warn: (message: string) => void;
}

/** Disposing sends what is left, and gives up on a collector that does not take it soon. */
export interface Telemetry extends AsyncDisposable {
  /** The `HOST:PORT` for Prometheus to scrape. */
  metricsAddress?: string | undefined;
}

/** Turns on what the variables ask for, for the whole process. If they ask for nothing, no SDK is loaded. */
export async function startTelemetry(options: TelemetryOptions): Promise<Telemetry> {
  const warn = (message: string): void => options.warn(redact(message, options.secrets));
  const problems = new Set<string>();
  const config = readConfig(options.env, (problem) => problems.add(problem));
  for (const problem of problems) warn(problem);
  if (!config.traces && !config.metrics && !config.prometheus)
    return { [Symbol.asyncDispose]: async () => undefined };
  const { startSdk } = await import('./sdk/start-sdk.ts');
  return startSdk(config, { ...options, warn });
}
