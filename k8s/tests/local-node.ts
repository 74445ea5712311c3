import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePorts } from '@openmic/servers/free-ports';
import { unprivilegedFolder } from '@openmic/servers/unprivileged-folder';
import { runProgram } from '@openmic/toolbox';
import { localImage } from './local-images.ts';
import { LocalPod } from './local-pod.ts';
import {
  behind,
  dataOf,
  type Labels,
  type Manifest,
  type Pod,
  podOf,
  podsOf,
  serviceAddress,
} from './manifests.ts';

/** Elasticsearch's and SeaweedFS's, which only their own pod uses. */
const innerPorts = [9300, 9333, 9340, 8888];

/**
 * Does a kubelet's part with local processes, one for each workload. Commands, variables, files and probes come from
 * the manifests. Only three things in them are changed: addresses become loopback, ports become free ones, and mount
 * paths move under a folder of the pod's own.
 */
export class LocalNode implements AsyncDisposable {
  readonly #objects: Manifest[];
  readonly #directory: string;
  readonly #ports = new Map<string, number>();
  readonly #pods = new Map<string, Promise<LocalPod>>();
  readonly #cleanup = new AsyncDisposableStack();

  private constructor(objects: Manifest[], directory: string) {
    this.#objects = objects;
    this.#directory = directory;
  }

  static async open(objects: Manifest[], directory: string): Promise<LocalNode> {
    const node = new LocalNode(objects, directory);
    for (const pod of podsOf(objects))
      for (const port of portsOf(pod)) node.#ports.set(`${pod.component}:${port}`, await localPort());
    return node;
  }

  address(component: string, port: number): string {
    return `127.0.0.1:${this.#ports.get(`${component}:${port}`)}`;
  }

  /** Its volumes are made on the first call, and outlast its processes. */
  pod(component: string): Promise<LocalPod> {
    const pod = this.#pods.get(component) ?? this.#create(podOf(this.#objects, component));
    this.#pods.set(component, pod);
    return pod;
  }

  /** Side by side. After a failure it still waits for the others, so that disposing finds them. */
  async start(components: readonly string[]): Promise<void> {
    const starting = components.map(async (component) => (await this.pod(component)).start());
    await Promise.allSettled(starting);
    await Promise.all(starting);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.allSettled(this.#pods.values().map(async (pod) => (await pod).stop('SIGKILL')));
    await this.#cleanup.disposeAsync();
    // SeaweedFS puts these in /tmp whatever it is told.
    const sockets = [...this.#ports.values()].flatMap((port) => socketsOf(port));
    await runProgram('rm', ['-f', ...sockets]);
  }

  async #create(pod: Pod): Promise<LocalPod> {
    const [container] = pod.spec.containers;
    const image = await localImage(container.image);
    const mounts = container.volumeMounts.map(({ mountPath }) => mountPath);
    const folder = join(this.#directory, pod.component);
    const fill = async (root: string): Promise<void> => {
      await image.fill?.(root);
      for (const path of mounts) await mkdir(root + path, { recursive: true });
    };
    const { path: root, user } = image.refusesRoot
      ? this.#cleanup.use(await unprivilegedFolder(folder, fill))
      : await fill(folder).then(() => ({ path: folder, user: undefined }));
    const rewrite = this.#rewriter(pod, root, [...mounts, ...(image.paths ?? [])]);
    for (const { name, mountPath } of container.volumeMounts) {
      for (const [file, content] of Object.entries(this.#filesOf(pod, name, rewrite)))
        await writeFile(join(root, mountPath, file), content);
    }
    // A read-only root, for a process that is not root's: it may write in its volumes alone.
    await runProgram('chmod', ['-R', 'a-w', root]);
    this.#cleanup.defer(async () => {
      await runProgram('chmod', ['-R', 'u+w', root]);
    });
    const writable = mounts.filter((path) => !path.startsWith('/etc/')).map((path) => root + path);
    await runProgram('chmod', ['-R', 'u+w', ...writable]);

    const read = (name: string, key: string): string => {
      const value = dataOf(this.#objects, 'Secret', name)[key];
      if (value === undefined) throw new Error(`The Secret ${name} has no key ${key}.`);
      return value;
    };
    return new LocalPod({ pod, image, root, user, rewrite, read, logs: this.#directory });
  }

  #filesOf(pod: Pod, name: string, rewrite: (text: string) => string): Labels {
    const { configMap, secret } = pod.spec.volumes.find((volume) => volume.name === name) ?? {};
    if (secret) {
      const data = dataOf(this.#objects, 'Secret', secret.secretName);
      return Object.fromEntries(secret.items.map(({ key, path }) => [path, data[key] ?? '']));
    }
    const files = configMap ? dataOf(this.#objects, 'ConfigMap', configMap.name) : {};
    return Object.fromEntries(Object.entries(files).map(([file, text]) => [file, rewrite(text)]));
  }

  #rewriter(pod: Pod, root: string, paths: string[]): (text: string) => string {
    const patterns = [
      serviceAddress.source,
      String.raw`(0\.0\.0\.0)`,
      String.raw`\b(${portsOf(pod).join('|')})\b`,
      String.raw`(?<![\w/.])(?:${paths.join('|')})(?![\w-])`,
    ];
    return (text) =>
      text.replaceAll(new RegExp(patterns.join('|'), 'g'), (whole, service, servicePort, anyHost, port) => {
        if (anyHost) return '127.0.0.1';
        if (port) return String(this.#ports.get(`${pod.component}:${port}`));
        if (!service) return root + whole;
        const target = behind(this.#objects, service, Number(servicePort));
        return this.address(target.pod.component, target.port);
      });
  }
}

/** SeaweedFS also opens the port 10,000 above, so ports and their twins are kept in ranges that do not meet. */
async function localPort(): Promise<number> {
  for (;;) {
    const [port = 0] = await freePorts(1);
    if (port < 20_000) return port;
  }
}

function portsOf({ spec }: Pod): number[] {
  return [...(spec.containers[0].ports ?? []).map(({ containerPort }) => containerPort), ...innerPorts];
}

function socketsOf(port: number): string[] {
  const parts = ['master', 'volume', 'filer', 's3'];
  return parts
    .flatMap((part) => [`${part}-${port}`, `${part}-grpc-${port + 10_000}`])
    .map((name) => `/tmp/seaweedfs-${name}.sock`);
}
