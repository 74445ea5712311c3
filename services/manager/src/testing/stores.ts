import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { InProcessBus } from '@openmic/actor';
import { FolderStore, showPrefix } from '@openmic/artifacts';
import { Fields, Status, Task, type Turn } from '@openmic/protocol';
import { onTestFinished } from 'vitest';
import { Manager } from '../manager.ts';
import { SqliteBlackboard } from '../store/sqlite-blackboard.ts';
import { answerTo } from './answers.ts';
import { leaseMs, reportOn } from './rehearsal.ts';

/** The embedded stores for one test, with a manager over them and a stand-in for the agents. */
export class Stores {
  readonly folder: string;
  readonly blackboard = new SqliteBlackboard(new DatabaseSync(':memory:'));
  readonly bus = new InProcessBus();
  readonly artifacts: FolderStore;
  readonly manager: Manager;
  readonly sent: Turn[] = [];
  readonly faults: unknown[] = [];
  readonly leaseMs = leaseMs;
  readonly onFault = (error: unknown): void => void this.faults.push(error);
  readonly now = (): number => this.nowMs;
  nowMs = 1000;

  static async open(): Promise<Stores> {
    const folder = await mkdtemp(join(tmpdir(), 'openmic-manager-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    return new Stores(folder);
  }

  private constructor(folder: string) {
    this.folder = folder;
    this.artifacts = new FolderStore(join(folder, 'artifacts'));
    this.manager = new Manager(this);
    const send = this.bus.send.bind(this.bus);
    this.bus.send = (turn) => {
      this.sent.push(turn);
      return send(turn);
    };
  }

  /** Answers the show's turns until it stops. A rendering is one file, `show.mp4`, that holds `film`. */
  async playOut(id: string, film: Uint8Array = Buffer.from('film')): Promise<void> {
    for (;;) {
      const show = await this.manager.get(id);
      if (show.status !== Status.RUNNING) return;
      const turn = this.sent.findLast(({ turnId }) => turnId === show.openTurns[0]?.id);
      if (!turn) throw new Error('The open turn was never sent.');
      let answer = answerTo(turn);
      if (turn.task === Task.RENDER) {
        const key = `${showPrefix(id)}/${turn.turnId}/show.mp4`;
        await this.artifacts.put(key, film);
        answer = Fields.fromPartial({ rendering: { artifacts: [{ name: 'show.mp4', key }] } });
      }
      await this.manager.receive(reportOn(turn));
      await this.manager.receive(reportOn(turn, { answer }));
    }
  }
}
