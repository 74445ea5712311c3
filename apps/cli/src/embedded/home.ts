import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { DatabaseSync } from 'node:sqlite';
import { InProcessBus } from '@openmic/actor';
import { FolderStore, writeWhole } from '@openmic/artifacts';
import { OpenMicError } from '@openmic/errors';
import { Manager, SqliteBlackboard } from '@openmic/manager';
import { type Show, Status } from '@openmic/protocol';
import { acquireFileLock } from '@openmic/toolbox';
import { type Summary, summarise } from '../output/describe-show.ts';
import { openDatabase } from './database.ts';

/** Long, because a dead process is noticed by its lock, not by its turns' leases. */
const leaseMs = 300_000;

/** `OPENMIC_HOME`: the stored shows, with a manager over them. Any number of processes may open one home. */
export class Home implements Disposable {
  readonly path: string;
  readonly bus: InProcessBus = new InProcessBus();
  readonly blackboard: SqliteBlackboard;
  readonly artifacts: FolderStore;
  readonly manager: Manager;
  readonly #database: DatabaseSync;

  static async open(path: string): Promise<Home> {
    return new Home(path, await openDatabase(join(path, 'shows.sqlite')));
  }

  private constructor(path: string, database: DatabaseSync) {
    this.path = path;
    this.#database = database;
    this.blackboard = new SqliteBlackboard(database);
    this.artifacts = new FolderStore(join(path, 'artifacts'));
    this.manager = new Manager({
      blackboard: this.blackboard,
      bus: this.bus,
      artifacts: this.artifacts,
      leaseMs,
    });
    this.bus.serveReports((report) => this.manager.receive(report));
  }

  /** Leases the show to this process. The system releases it when the process dies, even by `kill -9`. */
  async lease(id: string, waitMs = 3000): Promise<Disposable> {
    const signal = AbortSignal.timeout(waitMs);
    return acquireFileLock(this.#fileOf('leases', id), { signal, onWait: () => undefined }).catch(
      (error: unknown) => {
        if (!signal.aborted) throw error;
        throw new OpenMicError('show-busy', `Another process is working on show ${id}.`, {
          hint: `Wait for it, or stop it with: openmic cancel ${id}`,
        });
      },
    );
  }

  /** A running show that no process holds is `interrupted`. */
  async summarise(show: Show): Promise<Summary> {
    if (show.status !== Status.RUNNING) return summarise(show);
    using lease = await this.lease(show.id, 50).catch(() => undefined);
    return { ...summarise(show), status: lease ? 'interrupted' : 'running' };
  }

  /** Where the show's files last went. */
  async outFolderOf(id: string): Promise<string | undefined> {
    return readFile(this.#fileOf('out-folders', id), 'utf8').catch(() => undefined);
  }

  async rememberOutFolder(id: string, path: string): Promise<void> {
    await writeWhole(this.#fileOf('out-folders', id), path);
  }

  async delete(id: string): Promise<void> {
    await this.manager.delete(id);
    await Promise.all(
      ['leases', 'out-folders'].map((folder) => rm(this.#fileOf(folder, id), { force: true })),
    );
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }

  #fileOf(folder: string, id: string): string {
    return join(this.path, folder, Buffer.from(id).toString('hex'));
  }
}
