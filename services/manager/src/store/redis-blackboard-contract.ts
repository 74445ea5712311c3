import { randomUUID } from 'node:crypto';
import { inspect } from 'node:util';
import { type Show, Status } from '@openmic/protocol';
import type { LocalServer } from '@openmic/servers/local-server';
import { loopbackCertificate, startProxy } from '@openmic/servers/test-proxy';
import { describe, expect, test, vi } from 'vitest';
import { Rehearsal } from '../testing/rehearsal.ts';
import { describeBlackboard } from './blackboard-contract.ts';
import { RedisBlackboard, type RedisBlackboardOptions } from './redis-blackboard.ts';

export const password = 'correct0horse';

const first = new Rehearsal().show;
const showOf = (id: string, changes: Partial<Show> = {}): Show => ({ ...first, id, ...changes });
const finished = (id: string, updatedAtMs: number): Show =>
  showOf(id, { status: Status.APPROVED, updatedAtMs });

/** The blackboard contract, and what else must hold on every kind of Redis. The server asks for `password`. */
export function describeRedisBlackboard(name: string, server: () => LocalServer): void {
  const connect = (options: Partial<RedisBlackboardOptions> = {}) =>
    RedisBlackboard.connect({ url: server().url, prefix: randomUUID(), ...options });

  describeBlackboard(name, async () => {
    const prefix = randomUUID();
    const [one, other] = [await connect({ prefix }), await connect({ prefix })];
    return {
      one,
      other,
      async [Symbol.asyncDispose]() {
        for (const blackboard of [one, other]) await blackboard[Symbol.asyncDispose]();
      },
    };
  });

  describe(`the blackboard on ${name}`, () => {
    test('keeps any text, and mends half an emoji', async () => {
      await using blackboard = await connect();
      const text = '"\\\0\n\u2028[] 😂';
      await blackboard.saveIfUnchanged(
        showOf('a', { outcome: { round: 1, approved: false, reason: `${text}\ud83d` } }),
      );
      expect((await blackboard.get('a'))?.outcome?.reason).toBe(`${text}\ufffd`);
    });

    test('refuses a page that it never named', async () => {
      await using blackboard = await connect();
      await expect(blackboard.list({ limit: 1, after: 'x' })).rejects.toMatchObject({ code: 'bad-input' });
    });

    test('expires finished shows alone, and only with a retention', async () => {
      const prefix = randomUUID();
      await using keeping = await connect({ prefix });
      await using expiring = await connect({ prefix, retentionMs: 100 });
      for (const show of [finished('b', 20), finished('a', 10), finished('c', 21), showOf('running')])
        await keeping.saveIfUnchanged(show);
      expect(await keeping.expiredIds(1e13, 9)).toEqual([]);
      expect(await expiring.expiredIds(120, 9)).toEqual(['a', 'b']);
      expect(await expiring.expiredIds(120, 1)).toEqual(['a']);
      await keeping.delete('b');
      expect(await expiring.expiredIds(1e13, 9)).toEqual(['a', 'c']);
    });

    test('spares an expired show that is resumed before the sweeper deletes it', async () => {
      await using blackboard = await connect({ retentionMs: 100 });
      const removeArtifacts = vi.fn<() => Promise<void>>();
      await blackboard.saveIfUnchanged(finished('a', 10));
      for (const show of [showOf('a', { revision: 2 }), { ...finished('a', 450), revision: 3 }]) {
        await blackboard.saveIfUnchanged(show);
        expect(await blackboard.expiredIds(500, 9)).toEqual([]);
        expect(await blackboard.deleteIfExpired('a', 500, removeArtifacts)).toBe(false);
        expect(await blackboard.get('a')).toEqual(show);
      }
      expect(removeArtifacts).not.toHaveBeenCalled();
    });

    test('offers an expired show again until its artifacts are gone too', async () => {
      await using blackboard = await connect({ retentionMs: 100 });
      const remove = vi.fn<() => Promise<void>>().mockRejectedValueOnce(new Error('The bucket is down.'));
      await blackboard.saveIfUnchanged(finished('a', 10));
      await expect(blackboard.deleteIfExpired('a', 500, remove)).rejects.toThrow('bucket is down');
      expect([await blackboard.get('a'), await blackboard.expiredIds(500, 9)]).toEqual([undefined, ['a']]);
      expect(await blackboard.deleteIfExpired('a', 500, remove)).toBe(true);
      expect([remove.mock.calls.length, await blackboard.expiredIds(500, 9)]).toEqual([2, []]);
    });

    test.each(['cut', 'swallow'] as const)(
      'says so when the reply to a save is lost (%s), and sends it once',
      async (fault) => {
        const proxy = await startProxy(server().url);
        await using blackboard = await connect({ url: proxy.url, timeoutMs: 3000 });
        proxy.replies = fault;
        await expect(blackboard.saveIfUnchanged(showOf('a'))).rejects.toMatchObject({
          code: 'write-unconfirmed',
          retryable: true,
        });
        proxy.replies = 'pass';
        await vi.waitFor(async () => expect(await blackboard.get('a')).toEqual(showOf('a')), 30_000);
        expect(proxy.sent.match(/EVAL/g)).toHaveLength(1);
      },
    );

    test.each(['', 'wrong0horse'])('is refused with the password %j, which no error shows', async (wrong) => {
      const error: unknown = await connect({ password: wrong }).catch((thrown: unknown) => thrown);
      expect(error).toMatchObject({
        code: 'redis-refused',
        retryable: false,
        hint: expect.stringContaining('password'),
      });
      expect(inspect(error)).not.toContain('0horse');
    });

    test('works over mutual TLS, and not with a server it cannot trust', async () => {
      const tls = await loopbackCertificate();
      const { url } = await startProxy(server().url, tls);
      await using blackboard = await connect({ url, tls });
      expect(await blackboard.saveIfUnchanged(showOf('a'))).toBe(true);
      await expect(connect({ url, timeoutMs: 2000 })).rejects.toThrow('self-signed');
      await expect(connect({ tls })).rejects.toMatchObject({ code: 'bad-input' });
    });

    test('loses no acknowledged save to SIGKILL, fails while the server is down, and then goes on', async () => {
      await using blackboard = await connect({ timeoutMs: 3000 });
      expect(await blackboard.durabilityWarnings()).toEqual([]);
      const acknowledged = new Map<string, number>();
      const writers = Promise.all(
        ['a', 'b', 'c', 'd'].map(async (id) => {
          for (let revision = 1; ; revision++) {
            const status = revision % 2 ? Status.RUNNING : Status.FAILED;
            if (!(await blackboard.saveIfUnchanged(showOf(id, { revision, status })).catch(() => false)))
              return;
            acknowledged.set(id, revision);
          }
        }),
      );
      await vi.waitFor(() => expect(acknowledged.get('d')).toBeGreaterThan(20), 60_000);
      await server().stop('SIGKILL');
      await writers;
      const error: unknown = await blackboard.saveIfUnchanged(showOf('e')).catch((thrown: unknown) => thrown);
      await server().start();
      expect(error).toMatchObject({
        code: 'redis-unreachable',
        message: expect.stringContaining(new URL(server().url).host),
      });
      expect(inspect(error)).not.toContain(password);

      const { shows } = await blackboard.list({ limit: 9 });
      expect(shows).toHaveLength(4);
      for (const { id, revision } of shows) expect([0, 1]).toContain(revision - Number(acknowledged.get(id)));
      const running = shows.filter(({ status }) => status === Status.RUNNING).map(({ id }) => id);
      expect(new Set(await blackboard.openIds())).toEqual(new Set(running));
    });
  });
}
