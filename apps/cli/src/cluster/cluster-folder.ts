import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeWhole } from '@openmic/artifacts';
import { acquireFileLock } from '@openmic/toolbox';

export interface ClusterState {
  /** The keeper's. */
  pid: number;
  /** Absent while it starts. */
  running?: {
    addresses: string[];
    servers: { name: string; port: number }[];
    services: { name: string; logPath: string }[];
  };
}

/** Where `scripts/cluster` keeps its cluster. The keeper holds its lock, so a state left by a dead one is ignored. */
export class ClusterFolder {
  readonly path: string;

  constructor(home: string) {
    this.path = join(home, 'cluster');
  }

  /** Resolves when no keeper runs. */
  lock(): Promise<Disposable> {
    return acquireFileLock(join(this.path, 'lock'), { onWait: () => undefined });
  }

  /** Nothing while a keeper runs. */
  async tryLock(): Promise<Disposable | undefined> {
    const busy = new AbortController();
    const options = { onWait: () => busy.abort(), signal: busy.signal };
    return acquireFileLock(join(this.path, 'lock'), options).catch((error: unknown) =>
      busy.signal.aborted ? undefined : Promise.reject(error),
    );
  }

  async read(): Promise<ClusterState | undefined> {
    using lock = await this.tryLock();
    if (lock) await rm(join(this.path, 'state.json'), { force: true });
    const json = await readFile(join(this.path, 'state.json'), 'utf8').catch(() => undefined);
    return json === undefined ? undefined : (JSON.parse(json) as ClusterState);
  }

  write(state: ClusterState): Promise<void> {
    return writeWhole(join(this.path, 'state.json'), JSON.stringify(state));
  }
}
