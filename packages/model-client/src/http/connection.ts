import { OpenMicError } from '@openmic/errors';
import type { OpenAI } from 'openai';
import { addressOf } from '../endpoint.ts';
import type { Server } from '../endpoint.ts';
import { networkFault, statusFault } from './faults.ts';
import { watchedFetch } from './watched-fetch.ts';

/** What one call needs in order to explain its failure. */
export interface Call {
  server: Server;
  /** The texts being sent, which no error message may repeat. */
  privateTexts: readonly string[];
  signal?: AbortSignal | undefined;
}

const longestTimerMs = 2 ** 31 - 1;

/**
 * Makes one request through the `openai` package. Fails with an OpenMicError, or with the signal's reason.
 * Headers are built here from nothing, so that no key, organisation or custom header that the package
 * finds in the environment can reach the server.
 */
export async function request<T>(call: Call, use: (client: OpenAI) => Promise<T>): Promise<T> {
  const { server } = call;
  addressOf(server);
  const headers = headersFor(server);
  const { OpenAI } = await import('openai');
  // The package rewraps what `fetch` throws and drops parts of error bodies, so the fault is kept aside.
  let fault: unknown;
  const client = new OpenAI({
    baseURL: server.baseUrl,
    apiKey: 'unused',
    adminAPIKey: null,
    organization: null,
    project: null,
    webhookSecret: null,
    maxRetries: 0,
    timeout: longestTimerMs,
    logLevel: 'off',
    async fetch(url, init): Promise<Response> {
      try {
        const address = url instanceof Request ? url.url : url.toString();
        const { method, body, signal } = init ?? {};
        const response = await watchedFetch(server, address, { method, body, signal, headers });
        if (response.ok) return response;
        throw statusFault(call, response.status, await response.text(), response.headers);
      } catch (error) {
        fault = error;
        throw error;
      }
    },
  });
  try {
    return await use(client);
  } catch (error) {
    throw explain(call, fault ?? error);
  }
}

/** Turns whatever sending a request or reading its response threw into the error to report. */
export function explain(call: Call, error: unknown): unknown {
  if (call.signal?.aborted) return call.signal.reason;
  if (error instanceof OpenMicError) return error;
  if (error instanceof Error && 'error' in error && error.error) {
    return statusFault(call, undefined, JSON.stringify({ error: error.error }));
  }
  return networkFault(call.server, error);
}

function headersFor(server: Server): Record<string, string> {
  const headers = { accept: '*/*', 'content-type': 'application/json', 'user-agent': 'openmic' };
  const key = server.apiKey?.trim();
  if (!key) return headers;
  if (/[^\x20-\x7e]/.test(key)) {
    throw new OpenMicError('wrong-key', 'The API key holds a line break or a character that no key has.', {
      hint: 'Copy the key again, or run `openmic setup`.',
    });
  }
  return { ...headers, authorization: `Bearer ${key}` };
}
