import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePorts } from './free-ports.ts';
import { installJaeger } from './install-jaeger.ts';
import type { LocalServer, ServerOptions } from './local-server.ts';
import { supervise } from './supervise.ts';

/** Its `url` serves the query API. */
export interface LocalJaeger extends LocalServer {
  otlpUrls: { http: string; grpc: string };
  /** The `data` of a call to the query API, such as `services`. */
  ask<Data>(path: string): Promise<Data>;
}

/** It keeps traces in memory. */
export async function startJaeger({ directory, workshop }: ServerOptions): Promise<LocalJaeger> {
  const program = await installJaeger(workshop);
  const [query, queryGrpc, http, grpc] = (await freePorts(4)).map((port) => `127.0.0.1:${port}`);
  const config = {
    service: {
      extensions: ['jaeger_storage', 'jaeger_query'],
      pipelines: { traces: { receivers: ['otlp'], exporters: ['jaeger_storage_exporter'] } },
      // Its own metrics would take a fixed port.
      telemetry: { metrics: { level: 'none' } },
    },
    extensions: {
      jaeger_storage: { backends: { traces: { memory: { max_traces: 10_000 } } } },
      jaeger_query: {
        storage: { traces: 'traces' },
        http: { endpoint: query },
        grpc: { endpoint: queryGrpc },
      },
    },
    receivers: { otlp: { protocols: { http: { endpoint: http }, grpc: { endpoint: grpc } } } },
    exporters: { jaeger_storage_exporter: { trace_storage: 'traces' } },
  };
  await writeFile(join(directory, 'jaeger.json'), JSON.stringify(config));
  const url = `http://${query}`;
  async function ask<Data>(path: string): Promise<Data> {
    const response = await fetch(`${url}/api/${path}`);
    if (!response.ok) throw new Error(`Jaeger refused ${path}: ${await response.text()}`);
    return ((await response.json()) as { data: Data }).data;
  }
  const server = await supervise({
    name: 'jaeger',
    url,
    program,
    args: ['--config=jaeger.json'],
    // It would send traces of its own queries to a fixed port.
    env: { OTEL_TRACES_SAMPLER: 'always_off' },
    directory,
    // The receiver starts after the query service.
    ready: () => Promise.all([ask('services'), fetch(`http://${http}`)]).then(() => true),
  });
  return { ...server, otlpUrls: { http: `http://${http}`, grpc: `http://${grpc}` }, ask };
}
