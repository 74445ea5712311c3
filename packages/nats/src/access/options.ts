import type { Account, Service } from './names.ts';

export interface NatsOptions {
  /** `nats://[user:password@]host[:port]`, or `tls://` to insist on TLS. Commas part the servers of one cluster. */
  url: string;
  /** Who connects. It decides the subjects on which replies arrive. */
  service: Service;
  /** Starts every name, so that installs can share a server. `openmic` by default. */
  prefix?: string | undefined;
  /** These two override the URL's. With a password alone, the user is `PREFIX-SERVICE`. */
  user?: string | undefined;
  password?: string | undefined;
  /** `private` is for the secret blackboard. */
  account?: Account | undefined;
  /** PEM text or paths. Giving this insists on TLS. */
  tls?: Partial<Record<'ca' | 'cert' | 'key' | 'caFile' | 'certFile' | 'keyFile', string>> | undefined;
  /** How long a reply from the broker or a manager may take. 10 s by default. */
  timeoutMs?: number | undefined;
  /** Copies of each stream that this connection creates. 1 by default; 3 suits a NATS cluster. */
  replicas?: number | undefined;
  /** Told of faults that are being waited out, and of each message that is set aside. */
  onFault?: ((error: unknown) => void) | undefined;
}
