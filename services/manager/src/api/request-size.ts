import { ServerInterceptingCall, type ServerInterceptor, type ServiceDefinition } from '@grpc/grpc-js';
import { OpenMicError } from '@openmic/errors';
import { toStatus } from './grpc-status.ts';

/**
 * The library has one limit for the whole server, so this gives a service a lower one. An oversized request is read as
 * an error, in the library's own words, which `refuseOversized` answers with.
 */
export function withRequestLimit(service: ServiceDefinition, mostBytes: number): ServiceDefinition {
  const methods = Object.entries(service).map(([name, method]) => {
    const requestDeserialize = (bytes: Buffer): unknown =>
      bytes.length > mostBytes
        ? new OpenMicError('oversized', `Received message larger than max (${bytes.length} vs ${mostBytes})`)
        : method.requestDeserialize(bytes);
    return [name, { ...method, requestDeserialize }];
  });
  return Object.fromEntries(methods) as ServiceDefinition;
}

export const refuseOversized: ServerInterceptor = (_, call) => {
  let refused = false;
  return new ServerInterceptingCall(call, {
    start: (listen) =>
      listen({
        onReceiveMessage(message, next) {
          refused = message instanceof OpenMicError;
          if (refused) call.sendStatus(toStatus(message));
          else next(message);
        },
        onReceiveHalfClose(next) {
          if (!refused) next();
        },
      }),
  });
};
