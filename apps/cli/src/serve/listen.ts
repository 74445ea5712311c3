import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { describeError, OpenMicError } from '@openmic/errors';

/** Gives the `HOST:PORT` that the server got. */
export async function listen(server: Server, host: string, port: number): Promise<string> {
  const shownHost = isIPv6(host) ? `[${host}]` : host;
  await once(server.listen(port, host), 'listening').catch((cause: unknown) => {
    const message = `Cannot listen on ${shownHost}:${port}: ${describeError(cause)}`;
    throw new OpenMicError('cannot-listen', message, { hint: 'Choose another address.', cause });
  });
  return `${shownHost}:${(server.address() as AddressInfo).port}`;
}
