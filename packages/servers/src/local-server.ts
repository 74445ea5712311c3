import type { Workshop } from '@openmic/toolbox';

export interface ServerOptions {
  /** Holds its data, configuration and log. The caller makes it and removes it. */
  directory: string;
  /** Where the program is installed if `PATH` lacks it. */
  workshop: Workshop;
}

/** A server on free loopback ports. Disposing stops it; it also dies with the process that started it. */
export interface LocalServer extends AsyncDisposable {
  url: string;
  /** Resolves once the process has gone. */
  stop(signal?: 'SIGTERM' | 'SIGKILL'): Promise<void>;
  /** Starts it again on the same ports and data, and resolves once it answers. */
  start(): Promise<void>;
}
