import { DatabaseSync } from 'node:sqlite';
import type { CorpusJoke, JokeFate } from '@openmic/protocol';
import { admit, type Corpus, SqliteJokeStore } from '@openmic/rag';

/** A dry run. The corpus forgets each batch, so the jokes that it would keep meet in a temporary store. */
export class Rehearsal implements Disposable {
  readonly #database = new DatabaseSync('');
  readonly #earlier = new SqliteJokeStore(this.#database);
  readonly #corpus: Corpus;

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
  }

  async fatesOf(jokes: CorpusJoke[], signal: AbortSignal): Promise<JokeFate[]> {
    const { fates } = await this.#corpus.addJokes({ jokes, dryRun: true }, signal);
    const kept = jokes.flatMap((joke, at) =>
      fates[at]?.skipped ? [] : [{ ...joke, id: fates[at]?.id ?? '' }],
    );
    const amongEarlier = await admit(this.#earlier, kept, signal);
    return fates.map((fate) => (fate.skipped ? fate : (amongEarlier.shift() ?? fate)));
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }
}
