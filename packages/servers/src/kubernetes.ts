import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Workshop } from '@openmic/toolbox';
import { ensureCondaProgram } from './conda-program.ts';
import { freePorts } from './free-ports.ts';
import type { LocalServer, ServerOptions } from './local-server.ts';
import { supervise } from './supervise.ts';

export interface ApiReply {
  status: number;
  /** What admission said without refusing, such as Pod Security's warnings. */
  warnings: string[];
  body: string;
}

export interface LocalKubernetes extends LocalServer {
  /** The path of a file that names this server alone, with an administrator's token. */
  kubeconfig: string;
  call(method: string, path: string, json?: unknown): Promise<ApiReply>;
}

export async function installKubernetes(workshop: Workshop): Promise<{ apiServer: string; etcd: string }> {
  const etcd = { program: 'etcd', package: 'etcd', version: '3.4.16', downloadBytes: 27e6 };
  const apiServer = {
    program: 'kube-apiserver',
    package: 'kubernetes-server',
    version: '1.34.3',
    downloadBytes: 130e6,
  };
  return {
    etcd: await ensureCondaProgram(etcd, workshop),
    apiServer: await ensureCondaProgram(apiServer, workshop),
  };
}

/** `kube-apiserver` and its etcd. They validate, admit and store; with no controller or node, no pod ever runs. */
export async function startKubernetes({ directory, workshop }: ServerOptions): Promise<LocalKubernetes> {
  const programs = await installKubernetes(workshop);
  const [port, clientPort, peerPort] = await freePorts(3);
  const url = `https://127.0.0.1:${port}`;
  const [etcdUrl, peerUrl] = [`http://127.0.0.1:${clientPort}`, `http://127.0.0.1:${peerPort}`];
  const token = randomBytes(24).toString('hex');
  const authority = resolve(directory, 'certificates', 'apiserver.crt');
  const kubeconfig = resolve(directory, 'kubeconfig');
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const files = {
    'tokens.csv': `${token},admin,admin,system:masters\n`,
    'accounts.key': privateKey.export({ type: 'sec1', format: 'pem' }),
    kubeconfig: JSON.stringify({
      apiVersion: 'v1',
      kind: 'Config',
      clusters: [{ name: 'local', cluster: { server: url, 'certificate-authority': authority } }],
      users: [{ name: 'admin', user: { token } }],
      contexts: [{ name: 'local', context: { cluster: 'local', user: 'admin' } }],
      'current-context': 'local',
    }),
  };
  for (const [name, content] of Object.entries(files))
    await writeFile(join(directory, name), content, { mode: 0o600 });

  async function call(method: string, path: string, json?: unknown): Promise<ApiReply> {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const options = { method, headers, ca: await readFile(authority), agent: false };
    const response = await new Promise<IncomingMessage>((answered, failed) => {
      request(url + path, options, answered)
        .once('error', failed)
        .end(JSON.stringify(json));
    });
    const warnings = response.headersDistinct.warning ?? [];
    return { status: response.statusCode ?? 0, warnings, body: await text(response) };
  }

  await using cleanup = new AsyncDisposableStack();
  cleanup.use(
    await supervise({
      name: 'etcd',
      url: etcdUrl,
      program: programs.etcd,
      args: [
        '--data-dir=etcd-data',
        `--listen-client-urls=${etcdUrl}`,
        `--advertise-client-urls=${etcdUrl}`,
        `--listen-peer-urls=${peerUrl}`,
        `--initial-advertise-peer-urls=${peerUrl}`,
        `--initial-cluster=default=${peerUrl}`,
      ],
      directory,
      ready: async () => (await (await fetch(`${etcdUrl}/health`)).text()).includes('true'),
    }),
  );
  const server = cleanup.use(
    await supervise({
      name: 'kube-apiserver',
      url,
      program: programs.apiServer,
      args: [
        `--etcd-servers=${etcdUrl}`,
        '--bind-address=127.0.0.1',
        '--advertise-address=127.0.0.1',
        `--secure-port=${port}`,
        '--endpoint-reconciler-type=none',
        '--cert-dir=certificates',
        '--token-auth-file=tokens.csv',
        '--authorization-mode=RBAC',
        `--service-account-issuer=${url}`,
        '--service-account-key-file=accounts.key',
        '--service-account-signing-key-file=accounts.key',
        '--service-cluster-ip-range=10.96.0.0/16',
      ],
      stopTimeoutMs: 1000,
      directory,
      ready: async () => (await call('GET', '/readyz')).status === 200,
    }),
  );
  const running = cleanup.move();
  return { ...server, kubeconfig, call, [Symbol.asyncDispose]: () => running.disposeAsync() };
}
