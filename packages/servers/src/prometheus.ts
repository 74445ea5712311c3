import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ensureCondaProgram } from './conda-program.ts';
import { freePorts } from './free-ports.ts';
import type { LocalServer, ServerOptions } from './local-server.ts';
import { supervise } from './supervise.ts';

export interface PrometheusOptions extends ServerOptions {
  /** Each group is scraped as `job="openmic"`, with its labels. A target is `HOST:PORT`. */
  groups: { targets: string[]; labels?: Record<string, string> }[];
  ruleFiles?: string[];
}

export interface LocalPrometheus extends LocalServer {
  /** The `data` of a call to the HTTP API, such as `query`. Rejects with the server's reason. */
  ask<Data>(path: string, parameters?: Record<string, string>): Promise<Data>;
}

const prometheus = { program: 'prometheus', package: 'prometheus', version: '2.34.0', downloadBytes: 36e6 };

/** It scrapes and evaluates its rules every second. */
export async function startPrometheus(options: PrometheusOptions): Promise<LocalPrometheus> {
  const { directory, groups, ruleFiles = [] } = options;
  const program = await ensureCondaProgram(prometheus, options.workshop);
  const [port] = await freePorts(1);
  const url = `http://127.0.0.1:${port}`;
  const config = {
    global: { scrape_interval: '1s', evaluation_interval: '1s' },
    rule_files: ruleFiles,
    scrape_configs: [{ job_name: 'openmic', static_configs: groups }],
  };
  await writeFile(join(directory, 'prometheus.json'), JSON.stringify(config));
  const server = await supervise({
    name: 'prometheus',
    url,
    program,
    args: [
      '--config.file=prometheus.json',
      '--storage.tsdb.path=prometheus-data',
      `--web.listen-address=127.0.0.1:${port}`,
    ],
    directory,
    ready: async () => (await fetch(`${url}/-/ready`)).ok,
  });
  return {
    ...server,
    async ask<Data>(path: string, parameters = {}) {
      const response = await fetch(`${url}/api/v1/${path}?${new URLSearchParams(parameters).toString()}`);
      const { data, error } = (await response.json()) as { data: Data; error?: string };
      if (!response.ok) throw new Error(`Prometheus refused ${path}: ${error}`);
      return data;
    },
  };
}
