import { readFileSync } from 'node:fs';
import { ChannelCredentials } from '@grpc/grpc-js';
import { badInput, describeError } from '@openmic/errors';

/** Paths of PEM files. With no `caFile`, the usual authorities are trusted. */
export type ClientTls = Partial<Record<'caFile' | 'certFile' | 'keyFile', string | undefined>>;

export function channelCredentials(tls: ClientTls | undefined): ChannelCredentials {
  if (!tls) return ChannelCredentials.createInsecure();
  const read = (path: string | undefined): Buffer | null => (path === undefined ? null : readFileSync(path));
  try {
    return ChannelCredentials.createSsl(read(tls.caFile), read(tls.keyFile), read(tls.certFile));
  } catch (error) {
    throw badInput(`Cannot use the TLS files for the server: ${describeError(error)}`);
  }
}
