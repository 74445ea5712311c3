import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface ProfilingProxy extends AsyncDisposable {
  url: string;
  /** For each kNN search so far, how many vectors the server says it compared. */
  comparisons: number[];
}

/** Stands before Elasticsearch and has it profile each kNN search, which is otherwise just what the client sent. */
export async function startProfilingProxy(target: string): Promise<ProfilingProxy> {
  const comparisons: number[] = [];

  async function relay(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '', method = 'GET', headers } = request;
    const sent = await text(request);
    const profiled = url.includes('/_search') && sent.includes('"knn"');
    const reply = await fetch(`${target}${url}`, {
      method,
      headers: ['accept', 'content-type'].flatMap((name) =>
        headers[name] ? [[name, String(headers[name])]] : [],
      ),
      body: profiled ? JSON.stringify({ ...JSON.parse(sent), profile: true }) : sent || null,
    });
    const body = await reply.text();
    if (profiled) {
      const counts = Array.from(body.matchAll(/"vector_operations_count":(\d+)/g), ([, count]) =>
        Number(count),
      );
      if (counts.length > 0) comparisons.push(counts.reduce((sum, count) => sum + count));
    }
    for (const name of ['content-type', 'x-elastic-product'])
      response.setHeader(name, reply.headers.get(name) ?? '');
    response.writeHead(reply.status).end(body);
  }

  const server = createServer(
    (request, response) => void relay(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    comparisons,
    [Symbol.asyncDispose]() {
      server.closeAllConnections();
      return server[Symbol.asyncDispose]();
    },
  };
}
