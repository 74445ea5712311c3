import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { freePorts } from './free-ports.ts';
import { installElasticsearch } from './install-elasticsearch.ts';
import type { LocalServer, ServerOptions } from './local-server.ts';
import { supervise } from './supervise.ts';
import { unprivilegedFolder } from './unprivileged-folder.ts';

export { installElasticsearch };

/** The optimising compiler costs more at start than it gives back on a small index. */
const fastStart = ['-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'];

/** One node with a small heap and no security. */
export async function startElasticsearch({ directory, workshop }: ServerOptions): Promise<LocalServer> {
  const { distribution, javaHome } = await installElasticsearch(workshop);
  const [httpPort, transportPort] = await freePorts(2);
  const settings = {
    'network.host': '127.0.0.1',
    'http.port': httpPort,
    'transport.port': transportPort,
    'discovery.type': 'single-node',
    'xpack.security.enabled': false,
    'cluster.routing.allocation.disk.threshold_enabled': false,
  };
  await using cleanup = new AsyncDisposableStack();
  // Elasticsearch refuses to run as root, and writes inside its own home, so each server has a copy.
  const home = cleanup.use(
    await unprivilegedFolder(resolve(directory, 'elasticsearch'), async (path) => {
      for (const part of ['bin', 'config', 'lib', 'modules']) {
        await rm(join(path, part), { recursive: true, force: true });
        await cp(join(distribution, part), join(path, part), { recursive: true });
      }
      for (const part of ['logs', 'plugins', 'tmp']) await mkdir(join(path, part), { recursive: true });
      await writeFile(join(path, 'config', 'elasticsearch.yml'), JSON.stringify(settings));
    }),
  );
  const url = `http://127.0.0.1:${httpPort}`;
  const server = cleanup.use(
    await supervise({
      name: 'elasticsearch',
      url,
      program: join(home.path, 'bin', 'elasticsearch'),
      args: [],
      env: {
        ES_JAVA_HOME: javaHome,
        ES_JAVA_OPTS: ['-Xms512m', '-Xmx512m', '-XX:-AlwaysPreTouch', ...fastStart].join(' '),
        CLI_JAVA_OPTS: fastStart.join(' '),
        ES_TMPDIR: join(home.path, 'tmp'),
        ES_PATH_CONF: undefined,
      },
      directory,
      cwd: home.path,
      user: home.user,
      ready: async () => (await fetch(`${url}/_cluster/health?wait_for_status=yellow&timeout=5s`)).ok,
    }),
  );
  const running = cleanup.move();
  return { ...server, [Symbol.asyncDispose]: () => running.disposeAsync() };
}
