import { describe, expect, test } from 'vitest';
import type { Joke, JokeIndex } from './joke-index.ts';

/** A new, empty store. What is added can be searched as soon as `add` resolves. */
export interface JokeIndexFixture extends AsyncDisposable {
  indexFor: (embeddingModel: string) => JokeIndex;
}

function toward(degrees: number): Float32Array {
  const radians = (degrees * Math.PI) / 180;
  return Float32Array.of(Math.cos(radians), Math.sin(radians));
}

function entry(id: string, vector: Float32Array): { joke: Joke; vector: Float32Array } {
  return { joke: { id, text: `段子${id}`, source: 'model-written' }, vector };
}

const fan = [120, 0, 180, 60, 90].map((degrees) => entry(String(degrees), toward(degrees)));

async function nearestIds(index: JokeIndex, count: number, excludedIds: string[] = []): Promise<string[]> {
  return (await index.search(toward(0), count, excludedIds)).map(({ jokeId }) => jokeId);
}

/** What every joke index must do. A store keeps other models' vectors apart, or else refuses those models. */
export function describeJokeIndex(
  name: string,
  open: () => Promise<JokeIndexFixture>,
  otherModels: 'kept apart' | 'refused' = 'kept apart',
): void {
  describe(`${name} keeps the joke index contract`, () => {
    test('it gives the nearest jokes first, with their text and their cosine', async () => {
      await using store = await open();
      const index = store.indexFor('model');
      expect(await nearestIds(index, 3)).toEqual([]);
      await index.add(fan);
      expect(await index.search(toward(0), 2, [])).toEqual([
        { jokeId: '0', text: '段子0', similarity: expect.closeTo(1) },
        { jokeId: '60', text: '段子60', similarity: expect.closeTo(0.5) },
      ]);
      expect(await nearestIds(index, 9)).toEqual(['0', '60', '90', '120', '180']);
    });

    test('exclusions do not use up the count', async () => {
      await using store = await open();
      const index = store.indexFor('model');
      await index.add(fan);
      expect(await nearestIds(index, 2, ['0', '90', 'unknown'])).toEqual(['60', '120']);
    });

    test('jokes that tie come in the order of their ids, however they were added', async () => {
      await using store = await open();
      const index = store.indexFor('model');
      for (const batch of ['hgf', 'edb', 'ca'])
        await index.add(Array.from(batch, (id) => entry(id, toward(30))));
      expect(await nearestIds(index, 3, ['b'])).toEqual(['a', 'c', 'd']);
    });

    test('it knows which jokes it lacks, and adding one again changes nothing', async () => {
      await using store = await open();
      const index = store.indexFor('model');
      await index.add([]);
      await Promise.all([index.add(fan), store.indexFor('model').add(fan)]);
      await index.add([entry('0', toward(170))]);
      expect(await index.missing(['new', '60', 'newer'])).toEqual(['new', 'newer']);
      expect(await nearestIds(index, 9)).toEqual(['0', '60', '90', '120', '180']);
    });

    test('a vector that is a view of a larger batch is stored alone', async () => {
      await using store = await open();
      const index = store.indexFor('model');
      await index.add([entry('a', Float32Array.of(0, 1, 1, 0, 0, 1).subarray(2, 4))]);
      expect(await index.search(toward(0), 1, [])).toMatchObject([{ similarity: expect.closeTo(1) }]);
    });

    test("another model's vectors are never compared, and never lost", async () => {
      await using store = await open();
      const [first, second] = [store.indexFor('org/Model:a'), store.indexFor('org/Model:b')];
      await first.add(fan);
      const outcomes = [];
      for (const use of [
        () => second.missing(['0']),
        () => nearestIds(second, 3),
        () => second.add([entry('0', Float32Array.of(0, 0, 1))]),
        async () => (await second.search(Float32Array.of(0, 0, 1), 3, [])).length,
      ])
        outcomes.push(await use().catch((error: unknown) => error));
      const refusal = expect.objectContaining({
        code: 'index-mismatch',
        message: expect.stringMatching(/org\/Model:a.*org\/Model:b/),
      });
      expect(outcomes).toEqual(
        otherModels === 'refused' ? Array(4).fill(refusal) : [['0'], [], undefined, 1],
      );
      expect(await nearestIds(first, 2)).toEqual(['0', '60']);
    });

    test('a model that changes its dimensions under the same name is an error', async () => {
      await using store = await open();
      const index = store.indexFor('model');
      await index.add(fan);
      await expect(index.search(Float32Array.of(0, 0, 1), 1, [])).rejects.toMatchObject({
        code: 'index-mismatch',
      });
    });
  });
}
