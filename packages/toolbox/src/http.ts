import { setTimeout as sleep } from 'node:timers/promises';
import { describeError, OpenMicError, redact } from '@openmic/errors';

export interface Request {
  url: string;
  /** Sent as a bearer token to the URL's own origin. `fetch` drops it on a redirect to any other. */
  token?: string | undefined;
  /** The way out when the server cannot be reached. */
  hint: string;
  signal?: AbortSignal | undefined;
  /** Silence for this long counts as a lost connection. */
  stallMs?: number;
  /** The first wait between attempts; each later one is twice as long. */
  retryMs?: number;
}

/** The server answered, with an error status. */
export class HttpStatusError extends OpenMicError {
  readonly status: number;
  /** The address that answered, after redirects. */
  readonly origin: string;

  constructor(response: Response, hint: string) {
    const { status } = response;
    const { origin } = new URL(response.url);
    super('download-failed', `${origin} answered with HTTP ${status}.`, {
      hint,
      retryable: status === 408 || status === 429 || status >= 500,
      retryAfterMs: Number(response.headers.get('retry-after')) * 1000 || undefined,
    });
    this.status = status;
    this.origin = origin;
  }
}

const attempts = 4;
const longestWaitMs = 30_000;

/** One GET. `read` gets the body's chunks; every failure of the network becomes a retryable error. */
export async function get<T>(
  request: Request,
  headers: Record<string, string>,
  read: (response: Response, chunks: AsyncIterable<Uint8Array>) => Promise<T>,
): Promise<T> {
  const { stallMs = 60_000, hint } = request;
  const connection = new AbortController();
  const timer = setTimeout(() => connection.abort(new Error(`no data for ${stallMs / 1000} s`)), stallMs);
  const lost = (error: unknown): never => {
    request.signal?.throwIfAborted();
    const reason =
      describeError(error instanceof Error && error.cause ? error.cause : error) || 'no connection';
    const message = redact(`Cannot download from ${new URL(request.url).origin}: ${reason}.`, [
      request.token,
    ]);
    throw new OpenMicError('download-failed', message, { hint, retryable: true });
  };
  async function* chunksOf(response: Response): AsyncIterable<Uint8Array> {
    try {
      for await (const chunk of response.body ?? []) {
        timer.refresh();
        yield chunk;
      }
    } catch (error) {
      lost(error);
    }
  }
  try {
    const response = await fetch(request.url, {
      headers: { ...headers, ...(request.token ? { authorization: `Bearer ${request.token}` } : {}) },
      signal: request.signal ? AbortSignal.any([request.signal, connection.signal]) : connection.signal,
    }).catch(lost);
    if (!response.ok) throw new HttpStatusError(response, hint);
    return await read(response, chunksOf(response));
  } finally {
    clearTimeout(timer);
    connection.abort();
  }
}

/** Repeats `work` after a retryable error, until it has failed several times in a row without getting further. */
export async function withRetries<T>(
  request: Request,
  work: () => Promise<T>,
  reached = (): number => 0,
): Promise<T> {
  let furthest = reached();
  for (let failures = 0; ;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof OpenMicError && error.retryable)) throw error;
      failures = reached() > furthest ? 1 : failures + 1;
      furthest = Math.max(furthest, reached());
      if (failures >= attempts) throw error;
      const waitMs = error.retryAfterMs ?? (request.retryMs ?? 500) * 2 ** (failures - 1);
      await sleep(Math.min(waitMs, longestWaitMs), undefined, { signal: request.signal });
    }
  }
}

/** A small document, with the retries and stall timeout of a download. */
export function fetchText(request: Request): Promise<{ text: string; headers: Headers }> {
  return withRetries(request, () =>
    get(request, {}, async (response, chunks) => ({
      text: Buffer.concat(await Array.fromAsync(chunks)).toString(),
      headers: response.headers,
    })),
  );
}
