import { type Show, Status } from '@openmic/protocol';
import { describe, expect, test } from 'vitest';
import { Rehearsal } from '../testing/rehearsal.ts';
import type { Blackboard } from './blackboard.ts';
import { formatVersion } from './stored-show.ts';

/** Two connections to one new, empty store. */
export interface BlackboardFixture extends AsyncDisposable {
  one: Blackboard;
  other: Blackboard;
}

function showOf(id: string, changes: Partial<Show> = {}): Show {
  return { ...new Rehearsal().show, id, ...changes };
}

/** What every blackboard must do. */
export function describeBlackboard(name: string, open: () => Promise<BlackboardFixture>): void {
  describe(`${name} keeps the blackboard contract`, () => {
    test('a whole show comes back as it was saved, on any connection', async () => {
      await using store = await open();
      const stage = new Rehearsal();
      stage.playOut();
      const show = { ...stage.show, revision: 1, createdAtMs: 1_800_000_000_000 };
      expect(await store.other.get(show.id)).toBeUndefined();
      expect(await store.one.saveIfUnchanged(show)).toBe(true);
      expect(await store.other.get(show.id)).toEqual(show);
    });

    test('only the next revision is saved', async () => {
      await using store = await open();
      const saves = [];
      for (const revision of [2, 1, 1, 3, 2, 2, 1])
        saves.push(await store.one.saveIfUnchanged(showOf('a', { revision, turnsOpened: saves.length })));
      expect(saves).toEqual([false, true, false, false, true, false, false]);
      expect(await store.one.get('a')).toMatchObject({ revision: 2, turnsOpened: 4 });
    });

    test('of two connections that save the same revision, exactly one wins', async () => {
      await using store = await open();
      for (let revision = 1; revision <= 5; revision++) {
        const won = await Promise.all(
          [store.one, store.other].map((connection, turnsOpened) =>
            connection.saveIfUnchanged(showOf('a', { revision, turnsOpened })),
          ),
        );
        expect(won.filter(Boolean)).toHaveLength(1);
        expect(await store.other.get('a')).toMatchObject({ revision, turnsOpened: won.indexOf(true) });
      }
    });

    test('a late save does not bring a deleted show back', async () => {
      await using store = await open();
      await store.one.saveIfUnchanged(showOf('a'));
      expect([await store.other.delete('a'), await store.other.delete('a')]).toEqual([true, false]);
      expect(await store.one.saveIfUnchanged(showOf('a', { revision: 2 }))).toBe(false);
      expect(await store.one.list({ limit: 5 })).toEqual({ shows: [], unreadable: [], next: undefined });
    });

    test('pages run from the newest show to the oldest, whatever is saved between them', async () => {
      await using store = await open();
      for (const [index, id] of ['c', 'a', 'd', 'b'].entries())
        await store.one.saveIfUnchanged(showOf(id, { createdAtMs: index + 1 }));
      const first = await store.one.list({ limit: 2 });
      await store.other.saveIfUnchanged(showOf('e', { createdAtMs: 5 }));
      await store.other.saveIfUnchanged(showOf('c', { createdAtMs: 1, revision: 2 }));
      await store.other.delete('d');
      const second = await store.one.list({ limit: 2, after: first.next });
      expect([...first.shows, ...second.shows].map(({ id }) => id)).toEqual(['b', 'd', 'a', 'c']);
      expect(second.next).toBeUndefined();
    });

    test('a show is open while it runs: not once finished or deleted, and again once resumed', async () => {
      await using store = await open();
      const openNow = async () => [(await store.other.openIds()).toSorted(), await store.other.countOpen()];
      expect(await openNow()).toEqual([[], 0]);
      for (const id of ['a', 'b', 'c']) await store.one.saveIfUnchanged(showOf(id));
      await store.one.saveIfUnchanged(showOf('a', { revision: 2, status: Status.FAILED }));
      await store.one.saveIfUnchanged(showOf('b', { revision: 3, status: Status.APPROVED }));
      await store.one.delete('c');
      expect(await openNow()).toEqual([['b'], 1]);
      await store.one.saveIfUnchanged(showOf('a', { revision: 3 }));
      expect(await openNow()).toEqual([['a', 'b'], 2]);
    });

    test('a show in a newer format is refused, hides no other show, and can be deleted', async () => {
      await using store = await open();
      await store.one.saveIfUnchanged(showOf('old'));
      await store.one.saveIfUnchanged(showOf('new', { formatVersion: formatVersion + 1 }));
      await expect(store.other.get('new')).rejects.toMatchObject({ code: 'unknown-format' });
      expect(await store.other.list({ limit: 5 })).toMatchObject({
        shows: [{ id: 'old' }],
        unreadable: [{ code: 'unknown-format' }],
      });
      expect(await store.other.delete('new')).toBe(true);
    });

    test.each(['', '..', '../a', 'a/', '*', '%', '_', 'A', "' OR ''='"])(
      'the id %j reaches no other show',
      async (id) => {
        await using store = await open();
        await store.one.saveIfUnchanged(showOf('a'));
        expect(await store.one.get(id)).toBeUndefined();
        expect(await store.one.delete(id)).toBe(false);
        expect(await store.one.get('a')).toEqual(showOf('a'));
      },
    );
  });
}
