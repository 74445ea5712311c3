import type { CorpusJoke, GetCorpusStatsResponse } from '@openmic/protocol';
import type { JokeIndex } from './joke-index.ts';

export interface WordMatch {
  jokeId: string;
  text: string;
  /** BM25, which is comparable only within one search. */
  score: number;
}

export interface JokePage {
  limit: number;
  /** The cursor of the last joke that was seen. */
  after?: string | undefined;
  source?: string | undefined;
  withheldOnly?: boolean | undefined;
}

/** How many sources `stats` names. */
export const mostSources = 200;

/**
 * The jokes, whatever embeds them. Any number of processes may share one store, and each reads what another has
 * written as soon as that call resolves. No search finds a withheld joke.
 */
export interface JokeStore {
  /** One model's vectors. */
  indexFor(embeddingModel: string): CorpusIndex;
  /** Stores jokes without vectors. One whose id is taken changes nothing. */
  put(jokes: readonly CorpusJoke[], signal?: AbortSignal): Promise<void>;
  /** Those that exist, in the order of the ids. */
  get(ids: readonly string[], signal?: AbortSignal): Promise<CorpusJoke[]>;
  /** In an order of the store's own, which adding and removing jokes does not disturb. */
  list(page: JokePage, signal?: AbortSignal): Promise<{ joke: CorpusJoke; cursor: string }[]>;
  /** With every model's vectors. Gives the ids that were there. */
  remove(ids: readonly string[], signal?: AbortSignal): Promise<string[]>;
  /**
   * For each list of bands, at most `count` jokes whose `bandsOf(text)` has one of them, withheld ones too. Those
   * that share more come first. Of a band that very many jokes have, a store may know only the earliest.
   */
  sharingBands(bands: readonly number[][], count: number, signal?: AbortSignal): Promise<CorpusJoke[][]>;
  /**
   * The `count` best by BM25 of `termsOf(query)` in `termsOf(searchedText(joke))`, ties in the order of their ids.
   * It needs no vector. Exclusions do not use up the count.
   */
  searchWords(
    query: string,
    count: number,
    excludedIds: readonly string[],
    signal?: AbortSignal,
  ): Promise<WordMatch[]>;
  /** Equal counts are in the order of their names. A model with no vector is left out. */
  stats(signal?: AbortSignal): Promise<GetCorpusStatsResponse>;
  dropVectors(embeddingModel: string, signal?: AbortSignal): Promise<void>;
  /** A mark records, for good, that something has been done to this store. */
  hasMark(name: string, signal?: AbortSignal): Promise<boolean>;
  setMark(name: string, signal?: AbortSignal): Promise<void>;
  /**
   * Runs `work` when nobody else is running theirs, and frees the store if its process dies. It is not re-entrant,
   * but may be called inside an index's own `exclusively`.
   */
  exclusively(work: () => Promise<void>, signal: AbortSignal): Promise<void>;
}

/** One model's view of a store. `add` is `put` and then `addVectors`. */
export interface CorpusIndex extends JokeIndex {
  readonly jokeStore: JokeStore;
  /** A joke that is withheld, is gone, or has this model's vector already is passed over. */
  addVectors(entries: readonly { id: string; vector: Float32Array }[], signal?: AbortSignal): Promise<void>;
}

export function isCorpusIndex(index: JokeIndex): index is CorpusIndex {
  return 'jokeStore' in index;
}
