import { randomBytes } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Workshop } from '@openmic/toolbox';
import { ensureCondaProgram } from './conda-program.ts';
import { freePorts } from './free-ports.ts';
import type { LocalServer, ServerOptions } from './local-server.ts';
import { supervise } from './supervise.ts';

export interface LocalS3 extends LocalServer {
  region: string;
  /** New at each `startS3`. */
  credentials: { accessKeyId: string; secretAccessKey: string };
}

export function installS3(workshop: Workshop): Promise<string> {
  const seaweed = { program: 'weed', package: 'seaweedfs', version: '4.18', downloadBytes: 80e6 };
  return ensureCondaProgram(seaweed, workshop);
}

/**
 * SeaweedFS, with no bucket yet. Only its S3 port asks for the credentials; the others trust loopback.
 * Writes may be held up until about 20 s after each start.
 */
export async function startS3({ directory, workshop }: ServerOptions): Promise<LocalS3> {
  const program = await installS3(workshop);
  const flags = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  const ports = await freePorts(flags.length);
  const [url, master] = [ports[0], ports[flags.indexOf('master.port')]].map(
    (port) => `http://127.0.0.1:${port}`,
  );
  const [accessKey, secretKey] = ['openmic', randomBytes(20).toString('hex')];
  const identities = [{ name: 'openmic', credentials: [{ accessKey, secretKey }], actions: ['Admin'] }];
  await writeFile(join(directory, 's3.json'), JSON.stringify({ identities }), { mode: 0o600 });
  await mkdir(join(directory, 's3-data'), { recursive: true });
  const server = await supervise({
    name: 's3',
    url: String(url),
    program,
    args: [
      '-logtostderr',
      'server',
      '-dir=s3-data',
      '-ip=127.0.0.1',
      '-ip.bind=127.0.0.1',
      ...flags.map((flag, at) => `-${flag}=${ports[at]}`),
      '-master.telemetry=false',
      '-master.volumeSizeLimitMB=256',
      '-volume.max=1000',
      '-volume.minFreeSpace=100MiB',
      '-volume.preStopSeconds=0',
      '-filer.localSocket=filer.sock',
      '-s3',
      '-s3.config=s3.json',
      '-s3.iam=false',
      '-s3.port.iceberg=0',
      '-s3.localSocket=s3.sock',
    ],
    env: {
      // It would take the user's own keys as a second administrator.
      AWS_ACCESS_KEY_ID: undefined,
      AWS_SECRET_ACCESS_KEY: undefined,
    },
    // It closes its files at once, but may then wait for ever for its own parts to hang up.
    stopTimeoutMs: 3000,
    directory,
    // The S3 port answers before the volume server has joined, and until then no object can be written.
    ready: async () =>
      (await fetch(`${url}/healthz`)).ok &&
      (await (await fetch(`${master}/dir/status`)).text()).includes('"Url"'),
  });
  // No flag moves these, and they stay when it is killed.
  const sockets = flags.flatMap((flag, at) =>
    flag.endsWith('.grpc') ? [`/tmp/seaweedfs-${flag.replace('.port.', '-')}-${ports[at]}.sock`] : [],
  );
  const stop: LocalServer['stop'] = async (signal) => {
    await server.stop(signal);
    for (const socket of sockets) await rm(socket, { force: true });
  };
  const credentials = { accessKeyId: accessKey, secretAccessKey: secretKey };
  return { ...server, stop, [Symbol.asyncDispose]: () => stop(), region: 'us-east-1', credentials };
}
