import { badInput } from '@openmic/errors';

export interface Address {
  /** `host:port`, without credentials. */
  servers: string[];
  user: string | undefined;
  password: string | undefined;
  secure: boolean;
}

export function parseAddress(text: string): Address {
  try {
    const urls = text.split(',').map((part) => new URL(part.trim()));
    if (urls.some(({ protocol, hostname }) => !['nats:', 'tls:'].includes(protocol) || hostname === ''))
      throw new TypeError('Not a NATS URL.');
    return {
      servers: urls.map(({ hostname, port }) => `${hostname}:${port || 4222}`),
      user: decodeURIComponent(urls[0]?.username ?? '') || undefined,
      password: decodeURIComponent(urls[0]?.password ?? '') || undefined,
      secure: urls.some(({ protocol }) => protocol === 'tls:'),
    };
  } catch {
    // Neither the text nor the cause is passed on: they may hold a password.
    throw badInput(
      'The NATS URL is not valid.',
      'Write it as nats://user:password@host:4222, with the password percent-encoded.',
    );
  }
}
