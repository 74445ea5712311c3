import { createServer } from 'node:http';
import { listen } from './listen.ts';

type Need = () => boolean | Promise<boolean>;

/** Answers an orchestrator's three questions about a service. */
export class Probes {
  readonly #stopping: AbortSignal;
  readonly #needs: Need[] = [];
  #started = false;

  constructor(stopping: AbortSignal) {
    this.#stopping = stopping;
  }

  /** The service is unready whenever this gives false or rejects. */
  need(isUp: Need): void {
    this.#needs.push(isUp);
  }

  markStarted(): void {
    this.#started = true;
  }

  async listen(host: string, port: number): Promise<AsyncDisposable & { address: string }> {
    const server = createServer(({ url = '' }, response) => {
      void this.#passes(url.replace(/\?.*/, ''))
        .then(
          (passes) => (passes === undefined ? 404 : passes ? 200 : 503),
          () => 503,
        )
        .then((status) => response.writeHead(status, { connection: 'close' }).end());
    });
    return {
      address: await listen(server, host, port),
      [Symbol.asyncDispose]() {
        server.closeAllConnections();
        return server[Symbol.asyncDispose]();
      },
    };
  }

  async #passes(path: string): Promise<boolean | undefined> {
    switch (path) {
      // A restart mends no outage, so only a process that has stopped answering is dead.
      case '/livez':
        return true;
      case '/startupz':
        return this.#started;
      case '/readyz':
        if (!this.#started || this.#stopping.aborted) return false;
        return (await Promise.all(this.#needs.map(async (isUp) => isUp()))).every(Boolean);
      default:
        return undefined;
    }
  }
}
