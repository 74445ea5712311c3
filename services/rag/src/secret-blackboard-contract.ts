import { SecretNote } from '@openmic/protocol';
import { describe, expect, test } from 'vitest';
import type { NoteKey, SecretBlackboard } from './secret-blackboard.ts';

/** A new, empty secret blackboard. */
export interface SecretBlackboardFixture extends AsyncDisposable {
  secrets: SecretBlackboard;
}

function noteOf(score?: number): SecretNote {
  return SecretNote.fromPartial({ candidates: [{ jokeId: 'joke', text: '段子', similarity: 0.5, score }] });
}

const first = (turnId: string): NoteKey => ({ turnId, attempt: 1 });

/** What every secret blackboard must do. */
export function describeSecretBlackboard(name: string, open: () => Promise<SecretBlackboardFixture>): void {
  describe(`${name} keeps the secret blackboard contract`, () => {
    test('a turn reads its latest note, in which no score differs from a score of zero', async () => {
      await using fixture = await open();
      for (const note of [noteOf(), noteOf(0), SecretNote.create()]) {
        await fixture.secrets.post(first('a-1'), note);
        expect(await fixture.secrets.read(first('a-1'))).toEqual(note);
      }
    });

    test("turns do not see each other's notes", async () => {
      await using fixture = await open();
      const { secrets } = fixture;
      await Promise.all([secrets.post(first('a-1'), noteOf(0.1)), secrets.post(first('a-10'), noteOf(0.9))]);
      const notes = await Promise.all(['a-1', 'a-10', 'b-1'].map((turnId) => secrets.read(first(turnId))));
      expect(notes).toEqual([noteOf(0.1), noteOf(0.9), undefined]);
    });

    test("a superseded attempt cannot overwrite its successor's note", async () => {
      await using fixture = await open();
      const second = { turnId: 'a-1', attempt: 2 };
      await fixture.secrets.post(second, noteOf(0.9));
      await fixture.secrets.post(first('a-1'), noteOf(0.1));
      expect(await fixture.secrets.read(second)).toEqual(noteOf(0.9));
    });

    test('a note changes only by a post', async () => {
      await using fixture = await open();
      const note = noteOf(0.5);
      await fixture.secrets.post(first('a-1'), note);
      note.candidates.pop();
      (await fixture.secrets.read(first('a-1')))?.candidates.pop();
      expect(await fixture.secrets.read(first('a-1'))).toEqual(noteOf(0.5));
    });
  });
}
