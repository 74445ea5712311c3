import { badInput } from '@openmic/errors';
import type { Variables } from './schema.ts';

export interface ServerSetting {
  addresses: string[];
  token: string | undefined;
  /** Absent for plain text. */
  tls: Record<'caFile' | 'certFile' | 'keyFile', string | undefined> | undefined;
}

/** Naming any TLS file turns TLS on. */
export function serverOf(variables: Variables, resolve: (path: string) => string): ServerSetting | undefined {
  if (!variables.OPENMIC_SERVER) return undefined;
  const [caFile, certFile, keyFile] = [
    variables.OPENMIC_SERVER_CA_FILE,
    variables.OPENMIC_CLIENT_CERT_FILE,
    variables.OPENMIC_CLIENT_KEY_FILE,
  ].map((path) => path && resolve(path));
  if (Boolean(certFile) !== Boolean(keyFile))
    throw badInput('OPENMIC_CLIENT_CERT_FILE and OPENMIC_CLIENT_KEY_FILE must be set together.');
  const secure = variables.OPENMIC_SERVER_TLS ?? Boolean(caFile ?? certFile);
  return {
    addresses: variables.OPENMIC_SERVER,
    token: variables.OPENMIC_API_TOKEN,
    tls: secure ? { caFile, certFile, keyFile } : undefined,
  };
}

type Values = Record<string, string | undefined>;

/** A token that is saved beside a server's address does not go to another server. */
export function withoutStrandedToken(saved: Values, server: string | undefined): Values {
  const moved = saved.OPENMIC_SERVER && server && server.trim() !== saved.OPENMIC_SERVER.trim();
  return moved ? { ...saved, OPENMIC_API_TOKEN: undefined } : saved;
}
