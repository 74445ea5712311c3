import type { Service } from '@openmic/nats/access';
import type { LocalServer } from '@openmic/servers/local-server';
import type { LocalNats } from '@openmic/servers/nats';
import type { LocalS3 } from '@openmic/servers/s3';
import type { Workshop } from '@openmic/toolbox';

export interface ClusterOptions {
  /** Holds data and logs, and is made if it is missing. A cluster started on it again has the same shows. */
  directory: string;
  workshop: Workshop;
  /** Settings for the services, such as endpoints and `OPENMIC_LEASE_SECONDS`. Each gets only its own keys. */
  env: Record<string, string | undefined>;
  /** 1 of each by default. */
  replicas?: Partial<Record<Service, number>> | undefined;
  /** Gives the address at which the services are to reach NATS, such as a proxy's. */
  natsUrl?: ((real: string) => Promise<string>) | undefined;
}

export interface ServiceProcess {
  name: Service | 'model';
  /** One JSON value a line. */
  logPath: string;
  /** Resolves once the process has gone. */
  stop(signal?: 'SIGTERM' | 'SIGKILL'): Promise<void>;
  /** Starts it again unless it runs, and resolves once it is ready, for which its servers must be up. */
  start(): Promise<void>;
}

/** Disposing stops every process. They also die with the one that started them. */
export interface Cluster extends AsyncDisposable {
  /** Each manager's `HOST:PORT`. */
  addresses: string[];
  servers: { nats: LocalNats; redis: LocalServer; elasticsearch: LocalServer; s3: LocalS3 };
  /** One for each replica. */
  services: ServiceProcess[];
}

/** The real servers and the eight services, as child processes on free loopback ports. */
export async function startCluster(_options: ClusterOptions): Promise<Cluster> {
  throw new Error('The cluster cannot be started yet.');
}
