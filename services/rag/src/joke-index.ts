import type { Candidate } from '@openmic/protocol';

export interface Joke {
  id: string;
  text: string;
  /** Where it came from, such as `model-written`. */
  source: string;
}

/** The jokes that one embedding model has embedded. Vectors have unit length. */
export interface JokeIndex {
  /** Those of the ids that are not in the index yet. */
  missing(ids: readonly string[], signal?: AbortSignal): Promise<string[]>;
  /** Adding a joke again changes nothing. */
  add(entries: readonly { joke: Joke; vector: Float32Array }[], signal?: AbortSignal): Promise<void>;
  /** The `count` nearest by cosine, nearest first. Exclusions do not use up the count. */
  search(
    vector: Float32Array,
    count: number,
    excludedIds: readonly string[],
    signal?: AbortSignal,
  ): Promise<Candidate[]>;
  /** For an index that replicas share: runs `work` when no other replica is running its own. */
  exclusively?(work: () => Promise<void>, signal: AbortSignal): Promise<void>;
}
