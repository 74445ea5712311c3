import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { delimiter } from 'node:path';
import { promisify } from 'node:util';
import type { LocalServer } from '@openmic/servers/local-server';
import { supervise } from '@openmic/servers/supervise';
import type { LocalImage } from './local-images.ts';
import { type Container, envOf, expand, type Labels, type Pod, type Probe } from './manifests.ts';

interface Placement {
  pod: Pod;
  image: LocalImage;
  /** The folder that stands for `/`. */
  root: string;
  user: { uid: number; gid: number } | undefined;
  rewrite: (text: string) => string;
  read: (secret: string, key: string) => string;
  logs: string;
}

export type ProbeName = 'startupProbe' | 'readinessProbe' | 'livenessProbe';

export class LocalPod {
  readonly root: string;
  readonly #placement: Placement;
  readonly #main: Container;
  #running: LocalServer | undefined;

  constructor(placement: Placement) {
    this.root = placement.root;
    this.#placement = placement;
    [this.#main] = placement.pod.spec.containers;
  }

  /** Runs the init containers and then the container, until its startup and readiness probes have passed. */
  async start(): Promise<void> {
    const { pod, user, logs } = this.#placement;
    for (const container of pod.spec.initContainers ?? []) await this.run(container);
    const { program, args, env, cwd } = this.#launch(this.#main, this.#commandOf(this.#main));
    this.#running = await supervise({
      name: pod.component,
      url: '',
      program,
      args,
      env,
      cwd,
      user,
      directory: logs,
      stopTimeoutMs: pod.spec.terminationGracePeriodSeconds * 1000,
      ready: async () => (await this.passes('startupProbe')) && this.passes('readinessProbe'),
    });
  }

  async stop(signal?: 'SIGTERM' | 'SIGKILL'): Promise<void> {
    await this.#running?.stop(signal);
  }

  /** Runs a container to its end, and gives its output. */
  run(container = this.#main): Promise<string> {
    return this.exec(this.#commandOf(container), container);
  }

  /** As `kubectl exec`. It rejects unless the command exits with 0. */
  async exec(command: string[], container = this.#main): Promise<string> {
    const { program, args, env, cwd } = this.#launch(container, command);
    const options = { env, cwd, timeout: 300_000, ...this.#placement.user };
    return (await promisify(execFile)(program, args, options)).stdout;
  }

  /** As in Kubernetes, a probe that is not given passes. */
  passes(name: ProbeName): Promise<boolean> {
    return this.#probe(this.#main[name] ?? {}).catch(() => false);
  }

  async #probe({ httpGet, tcpSocket, exec }: Probe): Promise<boolean> {
    const named = this.#main.ports?.find(({ name }) => name === (httpGet ?? tcpSocket)?.port);
    const port = Number(this.#placement.rewrite(String(named?.containerPort)));
    if (exec) await this.exec(exec.command);
    if (tcpSocket) {
      const socket = connect(port, '127.0.0.1');
      await once(socket, 'connect').finally(() => socket.destroy());
    }
    if (!httpGet) return true;
    const response = await fetch(`http://127.0.0.1:${port}${httpGet.path}`);
    await response.body?.cancel();
    return response.ok;
  }

  #commandOf({ command, args = [] }: Container): string[] {
    return [...(command ?? ['openmic']), ...args];
  }

  #launch(
    container: Container,
    command: string[],
  ): { program: string; args: string[]; env: Labels; cwd: string } {
    const { image, root, rewrite, read } = this.#placement;
    const own = envOf(container, read, rewrite);
    const [name = '', ...rest] = command.map((word) => expand(rewrite(word), own));
    const [program = name, ...first] = name === 'openmic' ? (image.entrypoint ?? []) : [];
    const env = {
      PATH: [...(image.programFolders ?? []), process.env.PATH].join(delimiter),
      HOME: `${root}/tmp`,
      TMPDIR: `${root}/tmp`,
      ...image.env?.(root),
      ...own,
    };
    return {
      program,
      args: [...first, ...rest],
      env,
      cwd: root + (container.workingDir ?? image.workingDir),
    };
  }
}
