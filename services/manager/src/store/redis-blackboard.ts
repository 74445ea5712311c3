import { badInput, describeError, OpenMicError } from '@openmic/errors';
import { Show, Status } from '@openmic/protocol';
import type { Blackboard, ShowPage } from './blackboard.ts';
import { RedisConnection, type RedisConnectionOptions } from './redis-connection.ts';
import { deleteScript, expireScript, forgetScript, saveScript } from './redis-scripts.ts';
import { parseShow } from './stored-show.ts';

export interface RedisBlackboardOptions extends RedisConnectionOptions {
  /** Every key begins with `{PREFIX}:`. The braces keep them in one hash slot. */
  prefix?: string | undefined;
  /** How long a finished show is kept after its last save. Without it, for ever. */
  retentionMs?: number | undefined;
}

/**
 * Each show is one JSON document. Three indexes change with it in one step: `all` (by order of creation), `running`,
 * and `finished` (by time of the last save). No key has a time to live.
 *
 * A change whose reply is lost fails with `write-unconfirmed`, and is never sent again: only a read can tell what
 * became of it.
 */
export class RedisBlackboard implements Blackboard, AsyncDisposable {
  readonly #redis: RedisConnection;
  readonly #prefix: string;
  readonly #retentionMs: number | undefined;

  private constructor(options: RedisBlackboardOptions) {
    const { prefix = 'openmic', retentionMs } = options;
    if (!/^[\w.-]+$/.test(prefix))
      throw badInput(`${JSON.stringify(prefix)} is not a valid prefix.`, 'Use letters, digits and hyphens.');
    if (retentionMs !== undefined && !(retentionMs > 0 && Number.isFinite(retentionMs)))
      throw badInput('The retention must be above 0.', 'Leave it out to keep shows for ever.');
    this.#redis = new RedisConnection(options);
    this.#prefix = prefix;
    this.#retentionMs = retentionMs;
  }

  /** Fails if the server is out of reach, refuses the credentials or lacks the JSON commands. */
  static async connect(options: RedisBlackboardOptions): Promise<RedisBlackboard> {
    const blackboard = new RedisBlackboard(options);
    try {
      await blackboard.#read('');
      return blackboard;
    } catch (error) {
      await blackboard[Symbol.asyncDispose]();
      if (!/unknown command/i.test(describeError(error))) throw error;
      throw new OpenMicError('redis-without-json', `${blackboard.#redis.name} has no JSON module.`, {
        hint: 'Use Redis 8 with its JSON module loaded, Redis Stack or Apache Kvrocks.',
      });
    }
  }

  async get(id: string): Promise<Show | undefined> {
    const json = await this.#read(id);
    return json === undefined ? undefined : parseShow(id, json);
  }

  saveIfUnchanged(show: Show): Promise<boolean> {
    // Redis refuses JSON that holds half a surrogate pair, as text cut inside an emoji does.
    const json = JSON.stringify(Show.toJSON(show), (_, value: unknown) =>
      typeof value === 'string' ? value.toWellFormed() : value,
    );
    const finishedAt = show.status === Status.RUNNING ? '' : show.updatedAtMs;
    return this.#write(saveScript, show.id, show.revision, json, finishedAt);
  }

  async list({ limit, after }: { limit: number; after?: string | undefined }): Promise<ShowPage> {
    if (after !== undefined && !/^\d+$/.test(after))
      throw badInput(`${JSON.stringify(after)} does not name a page.`, 'Start again from the first page.');
    const range = [after === undefined ? '+inf' : `(${after}`, '-inf', 'BYSCORE', 'REV'];
    const idsAndPositions = await this.#redis.read<string[]>(
      'ZRANGE',
      this.#key('all'),
      ...range,
      'LIMIT',
      '0',
      String(limit + 1),
      'WITHSCORES',
    );
    const ids = idsAndPositions.filter((_, at) => at % 2 === 0);
    const stored = await Promise.all(
      ids.slice(0, limit).map(async (id) => ({ id, json: await this.#read(id) })),
    );
    const next = ids.length > limit ? String(Number(idsAndPositions[2 * limit - 1])) : undefined;
    const page: ShowPage = { shows: [], unreadable: [], next };
    for (const { id, json } of stored) {
      try {
        if (json !== undefined) page.shows.push(parseShow(id, json));
      } catch (error) {
        page.unreadable.push(error as OpenMicError);
      }
    }
    return page;
  }

  openIds(): Promise<string[]> {
    return this.#redis.read('SMEMBERS', this.#key('running'));
  }

  countOpen(): Promise<number> {
    return this.#redis.read('SCARD', this.#key('running'));
  }

  delete(id: string): Promise<boolean> {
    return this.#write(deleteScript, id);
  }

  /** The shows that finished a retention ago or more, oldest first. */
  async expiredIds(nowMs: number, limit: number): Promise<string[]> {
    if (this.#retentionMs === undefined) return [];
    const range = ['-inf', String(nowMs - this.#retentionMs), 'BYSCORE'];
    return this.#redis.read('ZRANGE', this.#key('finished'), ...range, 'LIMIT', '0', String(limit));
  }

  /**
   * Deletes a show and then its artifacts, unless it was resumed since `expiredIds` gave it. `expiredIds` goes on
   * giving it until both are done, so a crash between the two orphans no video.
   */
  async deleteIfExpired(id: string, nowMs: number, removeArtifacts: () => Promise<void>): Promise<boolean> {
    if (this.#retentionMs === undefined) return false;
    if (!(await this.#write(expireScript, id, nowMs - this.#retentionMs))) return false;
    await removeArtifacts();
    await this.#write(forgetScript, id);
    return true;
  }

  /** A sentence for each of the server's settings under which it can lose a show. A server may keep them to itself. */
  async durabilityWarnings(): Promise<string[]> {
    const safe = {
      appendonly: /^yes$/,
      appendfsync: /^always$/,
      'no-appendfsync-on-rewrite': /^no$/,
      'maxmemory-policy': /^(?:noeviction|volatile-)/,
      'rocksdb.write_options.sync': /^yes$/,
    };
    const warnings: string[] = [];
    for (const [name, pattern] of Object.entries(safe)) {
      const [, value] = await this.#redis.read<string[]>('CONFIG', 'GET', name).catch(() => []);
      if (value !== undefined && !pattern.test(value))
        warnings.push(`${this.#redis.name} has "${name} ${value}", so it can lose shows.`);
    }
    return warnings;
  }

  /** The share of `maxmemory` in use, at which the server refuses every save; nothing if it has no such limit. */
  async memoryShare(): Promise<number | undefined> {
    const info = await this.#redis.read<string>('INFO', 'memory');
    const [used = 0, limit] = ['used_memory', 'maxmemory'].map((name) =>
      Number(new RegExp(`^${name}:(\\d+)`, 'm').exec(info)?.[1]),
    );
    return limit ? used / limit : undefined;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#redis[Symbol.asyncDispose]();
  }

  async #read(id: string): Promise<string | undefined> {
    // The path `$` gives the document inside an array.
    return (await this.#redis.read<string | null>('JSON.GET', this.#key(`show:${id}`), '$'))?.slice(1, -1);
  }

  #write(script: string, id: string, ...args: (string | number)[]): Promise<boolean> {
    const keys = [`show:${id}`, 'all', 'running', 'finished', 'counter'].map((name) => this.#key(name));
    return this.#redis.write(script, keys, [id, ...args.map(String)]);
  }

  #key(name: string): string {
    return `{${this.#prefix}}:${name}`;
  }
}
