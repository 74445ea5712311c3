import { isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Server } from '@grpc/grpc-js';
import { badInput, describeError, OpenMicError } from '@openmic/errors';
import type { CorpusCalls } from '@openmic/protocol';
import { CorpusServiceService, ShowServiceService } from '@openmic/protocol/grpc';
import { isLoopback } from '@openmic/settings';
import { requireToken, serverCredentials, type ServerTls } from './access.ts';
import { type CallOptions, Calls } from './calls.ts';
import { corpusService } from './corpus-service.ts';
import { serveHealth } from './health.ts';
import { serveReflection } from './reflection.ts';
import { refuseOversized, withRequestLimit } from './request-size.ts';
import { showService, type ShowServiceOptions } from './show-service.ts';

export interface ApiOptions extends Omit<ShowServiceOptions, 'pollMs'>, CallOptions {
  host: string;
  /** 0 takes a free one. */
  port: number;
  /** Required on any host but loopback. */
  token?: string | undefined;
  tls?: ServerTls | undefined;
  /** Where `CorpusService` passes its calls. Without it they are refused. */
  corpus?: CorpusCalls | undefined;
  pollMs?: number | undefined;
  healthEveryMs?: number | undefined;
  /** At shutdown, how long calls are still served after health says not to send any. */
  drainMs?: number | undefined;
}

export interface ApiServer extends AsyncDisposable {
  /** `HOST:PORT`. */
  address: string;
}

const mostRequestBytes = 1024 * 1024;
const mostShowRequestBytes = 64 * 1024;

/** How long the calls in hand get at shutdown. */
const finishMs = 5000;

export async function startApiServer(options: ApiOptions): Promise<ApiServer> {
  const { host, port, token, blackboard, pollMs = 500, healthEveryMs = 2000, drainMs = 0 } = options;
  if (!token && !isLoopback(host)) {
    throw badInput(
      `The API needs a token to listen on ${host}.`,
      'Set OPENMIC_API_TOKEN, or listen on 127.0.0.1.',
    );
  }
  const credentials = serverCredentials(options.tls);
  const server = new Server({
    interceptors: [...(token ? [requireToken(token)] : []), refuseOversized],
    'grpc.max_receive_message_length': mostRequestBytes,
  });
  const calls = new Calls(options);
  server.addService(
    withRequestLimit(ShowServiceService, mostShowRequestBytes),
    showService({ ...options, pollMs }, calls),
  );
  server.addService(CorpusServiceService, corpusService(options.corpus, calls));
  await serveReflection(server);
  const health = await serveHealth(server, blackboard, healthEveryMs);

  const addressOn = (number: number): string => `${isIPv6(host) ? `[${host}]` : host}:${number}`;
  const bound = await promisify(server.bindAsync.bind(server))(addressOn(port), credentials).catch(
    (cause: unknown) => {
      health[Symbol.dispose]();
      server.forceShutdown();
      const message = `Cannot listen on ${addressOn(port)}: ${describeError(cause)}`;
      throw new OpenMicError('cannot-listen', message, { hint: 'Choose another address.', cause });
    },
  );

  return {
    address: addressOn(bound),
    async [Symbol.asyncDispose]() {
      health[Symbol.dispose]();
      await sleep(drainMs);
      // Watches and downloads can go on at another replica, so they are not waited for.
      calls.endStreams(
        new OpenMicError('server-stopping', 'The server is shutting down.', { retryable: true }),
      );
      await Promise.race([
        promisify(server.tryShutdown.bind(server))(),
        sleep(finishMs, undefined, { ref: false }),
      ]);
      server.forceShutdown();
    },
  };
}
