import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { make, startCreator } from './creator.ts';

const token = 'collector-0123456789';

async function startCollector(answer: (response: ServerResponse) => void) {
  const posts: { path: string | undefined; authorization: string | undefined; body: string }[] = [];
  const server = createServer((request, response) => {
    void text(request).then(
      (body) => {
        posts.push({ path: request.url, authorization: request.headers.authorization, body });
        return answer(response);
      },
      () => undefined,
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = (): void => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, posts, close };
}

const warningsIn = (stderr: string): string[] => stderr.match(/^Warning: .*/gm) ?? [];

test('a collector that is named in .env has the trace and the metrics when the command ends', async () => {
  await using creator = await startCreator();
  const { url, posts } = await startCollector((response) => response.end('{}'));
  const settings = [
    `OTEL_EXPORTER_OTLP_ENDPOINT=${url}`,
    'OTEL_EXPORTER_OTLP_PROTOCOL=http/json',
    `OTEL_EXPORTER_OTLP_HEADERS=authorization=Bearer%20${token}`,
    'OTEL_RESOURCE_ATTRIBUTES=team=night%20shift',
  ];
  await writeFile('.env', settings.join('\n'));
  expect(warningsIn((await creator.run(make())).stderr)).toEqual([]);

  const sentTo = (wanted: string): string =>
    posts.map(({ path, body }) => (path === wanted ? body : '')).join('');
  expect(sentTo('/v1/traces')).toContain('"invoke_workflow show"');
  expect(sentTo('/v1/traces')).toContain('"night shift"');
  expect(sentTo('/v1/metrics')).toContain('"openmic.turn.duration"');
  expect(new Set(posts.map(({ authorization }) => authorization))).toEqual(new Set([`Bearer ${token}`]));
});

type Collector = Awaited<ReturnType<typeof startCollector>>;

test.for<[string, (response: ServerResponse) => void, (collector: Collector) => void]>([
  ['is dead', () => undefined, ({ close }) => close()],
  ['refuses', (response) => response.writeHead(401, `Bad key ${token}`).end(), () => undefined],
  ['never answers', () => undefined, () => undefined],
])('with a collector that %s, the show is made and there is one warning', async ([, answer, prepare]) => {
  await using creator = await startCreator();
  const collector = await startCollector(answer);
  prepare(collector);
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
    OTEL_EXPORTER_OTLP_HEADERS: `authorization=Bearer%20${token}`,
    // Longer than the test may take, so it fails if anything waits for the collector.
    OTEL_EXPORTER_OTLP_TIMEOUT: '3600000',
    OTEL_BSP_SCHEDULE_DELAY: '0',
  };
  const { code, stderr } = await creator.run(make(), { env });
  expect(code).toBe(0);
  expect(warningsIn(stderr)).toEqual([expect.stringContaining('Telemetry is being dropped')]);
  expect(stderr).not.toContain(token);
});

test('a Prometheus port that is taken stops a service, and only warns of a show', async () => {
  await using creator = await startCreator();
  const { port } = new URL((await startCollector((response) => response.end())).url);
  const env = { OTEL_METRICS_EXPORTER: 'prometheus', OTEL_EXPORTER_PROMETHEUS_PORT: port };
  const complaint = expect.stringContaining(`Cannot listen on 127.0.0.1:${port}`);
  expect(await creator.run(['serve', 'model'], { env })).toMatchObject({ code: 1, stderr: complaint });
  expect(await creator.run(make(), { env })).toMatchObject({ code: 0, stderr: complaint });
});

test.for([
  [{ OTEL_SERVICE_NAME: 'unused' }, ['api']],
  [
    { OTEL_METRICS_EXPORTER: 'prometheus', OTEL_EXPORTER_PROMETHEUS_PORT: '0' },
    ['api', 'core', 'exporter-prometheus', 'resources', 'sdk-metrics', 'semantic-conventions'],
  ],
] as const)('with %o, no more of OpenTelemetry is loaded than %o', async ([env, packages]) => {
  await using creator = await startCreator();
  await writeFile(
    'spy.mjs',
    `import { registerHooks } from 'node:module';
    registerHooks({ resolve(name, context, next) {
      if (name.startsWith('@opentelemetry/')) console.error('loads', name);
      return next(name, context);
    } });`,
  );
  const NODE_OPTIONS = `--import=${pathToFileURL('spy.mjs').href}`;
  const { code, stderr } = await creator.spawn(make(), { ...env, NODE_OPTIONS }).outcome;
  expect(code).toBe(0);
  expect(new Set(stderr.match(/(?<=^loads @opentelemetry\/)[\w-]+/gm))).toEqual(new Set(packages));
});
