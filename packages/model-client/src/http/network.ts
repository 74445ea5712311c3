let network: Promise<typeof fetch> | undefined;

/**
 * A `fetch` without Node's five-minute limits on headers and body, which a queue of requests on a CPU exceeds.
 * Like Node's own, it goes through a proxy only when NODE_USE_ENV_PROXY is 1.
 */
export function networkFetch(): Promise<typeof fetch> {
  network ??= import('undici').then((undici) => {
    const options = { headersTimeout: 0, bodyTimeout: 0, connectTimeout: 10_000 };
    const dispatcher =
      process.env.NODE_USE_ENV_PROXY === '1'
        ? new undici.EnvHttpProxyAgent(options)
        : new undici.Agent(options);
    const send = (url: string, init?: object): Promise<unknown> => undici.fetch(url, { ...init, dispatcher });
    return send as typeof fetch;
  });
  return network;
}
