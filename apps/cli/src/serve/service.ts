import type { Settings } from '@openmic/settings';
import type { Workshop } from '@openmic/toolbox';
import type { Log } from './log.ts';
import type { Probes } from './probes.ts';

/** What every service is given. */
export interface ServiceContext {
  settings: Settings;
  /** It has no signal, so that a shutdown fails no turn that is using it. */
  workshop: Workshop;
  log: Log;
  probes: Probes;
  /** Aborts on SIGTERM. */
  signal: AbortSignal;
  /** Disposed after the signal, last in first out. */
  resources: AsyncDisposableStack;
}

/** Resolves once the service is ready, with the address that it listens on if it has one. */
export type Start = () => Promise<string | void>;

/** Reads the service's settings and connects to nothing, so that a mistake in them is heard of at once. */
export type Prepare = (context: ServiceContext) => Start;
