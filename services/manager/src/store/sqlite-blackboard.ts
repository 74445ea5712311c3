import type { DatabaseSync } from 'node:sqlite';
import type { OpenMicError } from '@openmic/errors';
import type { Show } from '@openmic/protocol';
import type { Blackboard, ShowPage } from './blackboard.ts';
import { parseShow, stringifyShow } from './stored-show.ts';

/** A damaged row is not running. SQLite uses the partial index only for a query that repeats this text. */
const isRunning = `CASE WHEN json_valid(json) THEN json_extract(json, '$.status') END = 'STATUS_RUNNING'`;

export class SqliteBlackboard implements Blackboard {
  readonly #database: DatabaseSync;

  constructor(database: DatabaseSync) {
    this.#database = database;
    database.exec(`CREATE TABLE IF NOT EXISTS shows (
      position INTEGER PRIMARY KEY AUTOINCREMENT,
      id TEXT NOT NULL UNIQUE,
      revision INTEGER NOT NULL,
      json TEXT NOT NULL
    ) STRICT;
    CREATE INDEX IF NOT EXISTS running_shows ON shows (id) WHERE ${isRunning}`);
  }

  async get(id: string): Promise<Show | undefined> {
    const row = this.#database.prepare('SELECT json FROM shows WHERE id = ?').get(id);
    return row && parseShow(id, String(row.json));
  }

  async saveIfUnchanged(show: Show): Promise<boolean> {
    const sql =
      show.revision === 1
        ? 'INSERT OR IGNORE INTO shows (id, revision, json) VALUES (:id, :revision, :json)'
        : 'UPDATE shows SET revision = :revision, json = :json WHERE id = :id AND revision = :revision - 1';
    return (
      this.#database.prepare(sql).run({ id: show.id, revision: show.revision, json: stringifyShow(show) })
        .changes === 1
    );
  }

  async list({ limit, after }: { limit: number; after?: string | undefined }): Promise<ShowPage> {
    const rows = this.#database
      .prepare('SELECT position, id, json FROM shows WHERE position < ? ORDER BY position DESC LIMIT ?')
      .all(Number(after ?? Number.MAX_SAFE_INTEGER), limit + 1);
    const page: ShowPage = {
      shows: [],
      unreadable: [],
      next: rows.length > limit ? String(rows[limit - 1]?.position) : undefined,
    };
    for (const { id, json } of rows.slice(0, limit)) {
      try {
        page.shows.push(parseShow(String(id), String(json)));
      } catch (error) {
        page.unreadable.push(error as OpenMicError);
      }
    }
    return page;
  }

  async openIds(): Promise<string[]> {
    return this.#database
      .prepare(`SELECT id FROM shows INDEXED BY running_shows WHERE ${isRunning}`)
      .all()
      .map(({ id }) => String(id));
  }

  async countOpen(): Promise<number> {
    return (await this.openIds()).length;
  }

  async delete(id: string): Promise<boolean> {
    return this.#database.prepare('DELETE FROM shows WHERE id = ?').run(id).changes === 1;
  }
}
