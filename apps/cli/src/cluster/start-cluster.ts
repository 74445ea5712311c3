import { randomBytes } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { s3OptionsFrom, S3Store } from '@openmic/artifacts/s3';
import { type Service, services as serviceNames } from '@openmic/nats/access';
import { startElasticsearch } from '@openmic/servers/elasticsearch';
import { freePorts } from '@openmic/servers/free-ports';
import type { LocalServer } from '@openmic/servers/local-server';
import { type LocalNats, startNats } from '@openmic/servers/nats';
import { startRedis } from '@openmic/servers/redis';
import { type LocalS3, startS3 } from '@openmic/servers/s3';
import { chatRoles, loadSettings } from '@openmic/settings';
import type { Workshop } from '@openmic/toolbox';
import { userEnvOf } from './service-env.ts';
import { type Env, type ServiceProcess, startService } from './service-process.ts';

export type { ServiceProcess };

export interface ClusterOptions {
  /** Holds data and logs, and is made if it is missing. A cluster started on it again has the same shows. */
  directory: string;
  workshop: Workshop;
  /** Settings for the services, such as endpoints and `OPENMIC_LEASE_SECONDS`. Each gets only its own keys. */
  env: Env;
  /** 1 of each by default. */
  replicas?: Partial<Record<Service, number>> | undefined;
  /** Gives the address at which the services are to reach NATS, such as a proxy's. */
  natsUrl?: ((real: string) => Promise<string>) | undefined;
}

/** Disposing stops every process. They also die with the one that started them. */
export interface Cluster extends AsyncDisposable {
  /** Each manager's `HOST:PORT`. */
  addresses: string[];
  servers: { nats: LocalNats; redis: LocalServer; elasticsearch: LocalServer; s3: LocalS3 };
  /** One for each replica. */
  services: ServiceProcess[];
}

const artifactsUrl = 's3://openmic';

/**
 * The real servers and the eight services, as child processes on free loopback ports, with `serve model` for any
 * chat role that has no endpoint. Each starts as soon as what it needs is up. After a failure, none is left running.
 */
export async function startCluster(options: ClusterOptions): Promise<Cluster> {
  const { workshop, env, replicas = {} } = options;
  const directory = resolve(options.directory);
  const { variables, endpoints } = loadSettings({ env, directory, envFile: false });
  const scratch = join(directory, 'tmp');
  await mkdir(directory, { recursive: true, mode: 0o700 });
  await rm(scratch, { recursive: true, force: true });
  await mkdir(scratch);

  // Workers stop first and servers last, so that a turn in hand can be handed in.
  await using stack = new AsyncDisposableStack();
  const [servers, hosts, workers] = [stack.use(new Tier()), stack.use(new Tier()), stack.use(new Tier())];
  const giveUp = stack.adopt(new AbortController(), (controller) => controller.abort());
  const signal = AbortSignal.any([giveUp.signal, ...(workshop.signal ? [workshop.signal] : [])]);
  const nats = servers.add(startNats({ directory, workshop, prefix: variables.OPENMIC_PREFIX }));
  const redis = servers.add(startRedis({ directory, workshop, password: randomBytes(24).toString('hex') }));
  const s3 = servers.add(startS3({ directory, workshop }));
  const elasticsearch = servers.add(startElasticsearch({ directory, workshop }));
  const natsUrl = nats.then(({ url }) => options.natsUrl?.(url) ?? url);
  const bucket = s3.then(makeBucket);
  // Whoever needs them hears of their failure, but perhaps not at once.
  for (const pending of [natsUrl, bucket]) pending.catch(() => undefined);

  const launch = async (name: ServiceProcess['name'], replica: number, own: Env): Promise<ServiceProcess> => {
    const common = {
      OPENMIC_CACHE: workshop.cacheDirectory,
      NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE ?? join(workshop.cacheDirectory, 'compiled'),
      TMPDIR: scratch,
      OTEL_EXPORTER_PROMETHEUS_PORT: String(...(await freePorts(1))),
    };
    const serviceEnv = { ...userEnvOf(name, env, endpoints), ...common, ...own };
    return startService({ name, replica, directory, env: serviceEnv, onWait: workshop.notify, signal });
  };

  const [modelAddress, ...addresses] = (await freePorts(1 + (replicas.manager ?? 1))).map(
    (port) => `127.0.0.1:${port}`,
  );
  const localRoles: Service[] = chatRoles.filter((role) => !endpoints[role]);
  const model =
    localRoles.length > 0 ? hosts.add(launch('model', 1, { OPENMIC_LISTEN: modelAddress })) : undefined;

  async function startReplica(name: Service, index: number): Promise<ServiceProcess> {
    const { user, password } = (await nats).optionsOf(name);
    const own: Env = { NATS_URL: await natsUrl, NATS_USER: user, NATS_PASSWORD: password };
    if (name === 'manager' || name === 'render') Object.assign(own, await bucket);
    if (name === 'rag') own.ELASTICSEARCH_URL = (await elasticsearch).url;
    if (name === 'manager') {
      own.REDIS_URL = (await redis).url;
      own.OPENMIC_LISTEN = addresses[index];
      own.OPENMIC_EFFORT = variables.OPENMIC_EFFORT ?? (endpoints.writer ? 'medium' : 'low');
    }
    if (localRoles.includes(name) && (await model)) own.OPENAI_BASE_URL = `http://${modelAddress}/v1`;
    return launch(name, index + 1, own);
  }

  const starting = serviceNames.flatMap((name) =>
    Array.from({ length: replicas[name] ?? 1 }, (_, index) =>
      (name === 'manager' ? hosts : workers).add(startReplica(name, index)),
    ),
  );
  const services = await Promise.all([...starting, ...(model ? [model] : [])]);
  const started = { nats: await nats, redis: await redis, elasticsearch: await elasticsearch, s3: await s3 };
  await writeScrapeTargets(directory, services);
  const running = stack.move();
  return { addresses, servers: started, services, [Symbol.asyncDispose]: () => running.disposeAsync() };
}

/** In the form that Prometheus's `file_sd_configs` reads. */
async function writeScrapeTargets(directory: string, services: ServiceProcess[]): Promise<void> {
  const targets = services.flatMap(({ metricsAddress }) => metricsAddress ?? []);
  const groups = [{ targets, labels: { job: 'openmic' } }];
  await writeFile(join(directory, 'prometheus-targets.json'), JSON.stringify(groups));
}

/** Gives the settings that reach the bucket. */
async function makeBucket({ url, region, credentials }: LocalS3): Promise<Env> {
  const env = {
    OPENMIC_ARTIFACTS_URL: artifactsUrl,
    AWS_ENDPOINT_URL: url,
    AWS_REGION: region,
    AWS_ACCESS_KEY_ID: credentials.accessKeyId,
    AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
  };
  await using store = new S3Store(s3OptionsFrom(artifactsUrl, env));
  await store.ensureBucket();
  return env;
}

/** Processes that start side by side and stop side by side. Disposing waits for those that are still starting. */
class Tier implements AsyncDisposable {
  readonly #members: Promise<AsyncDisposable | undefined>[] = [];

  add<Member extends AsyncDisposable>(starting: Promise<Member>): Promise<Member> {
    this.#members.push(starting.catch(() => undefined));
    return starting;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#members.map(async (member) => (await member)?.[Symbol.asyncDispose]()));
  }
}
