import type { Joke } from '../joke-index.ts';
import type { JokeStore } from '../joke-store.ts';
import { Notes } from './notes.ts';
import { batchSize, hitsOf, search, totalOf, vectorIndices } from './requests.ts';
import type { Texts } from './texts.ts';

/**
 * Copies the jokes and vectors of an `ElasticsearchJokeIndex`, which is only read, so its replicas go on serving.
 * Each joke is noted once it is whole: a copy that dies is taken up again, and a joke that was removed stays away.
 */
export async function adoptFirstFormat(
  store: JokeStore,
  texts: Texts,
  alias: string,
  signal: AbortSignal,
): Promise<void> {
  const { connection } = texts;
  const adopted = new Notes(texts, 'adopted');
  for (const { index, embeddingModel } of await vectorIndices(connection, alias, signal)) {
    // That format only ever gains jokes, so its count tells whether there are new ones.
    const count = totalOf(await search(connection, { index, size: 0, track_total_hits: true }, signal));
    const mark = `adopted ${count} of ${index}`;
    if (await store.hasMark(mark, signal)) continue;

    for (let after: string[] | undefined, more = true; more;) {
      const _source = ['id', 'text', 'source', 'vector'];
      const page = { index, sort: ['id'], search_after: after, size: batchSize, _source };
      const hits = await hitsOf<Joke & { vector: number[] }>(connection, page, signal);
      const ids = hits.map(({ _id }) => _id);
      await store.exclusively(async () => {
        const fresh = new Set(await adopted.missing(ids, signal));
        const entries = hits
          .filter(({ _id }) => fresh.has(_id))
          .map(({ _source: { vector, ...joke } }) => ({ joke, vector: Float32Array.from(vector) }));
        await store.indexFor(embeddingModel).add(entries, signal);
        await adopted.add([...fresh], signal);
      }, signal);
      [after, more] = [ids.slice(-1), ids.length === batchSize];
    }
    await store.setMark(mark, signal);
  }
}
