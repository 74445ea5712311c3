import { hashOf } from '../hash.ts';
import { searchedText, termsOf, termsVersion } from '../terms.ts';
import type { BestJokes } from './best-jokes.ts';
import { blobOf, bufferOf, type Connection } from './connection.ts';
import { jokeColumns, jokeOf, shelfSize } from './joke-rows.ts';
import { bucketCount, bucketOf, frequencyOf, invert, type Postings, postingsOf, slotOf } from './postings.ts';

/** Elasticsearch's defaults. */
const k1 = 1.2;
const b = 0.75;

interface Shelf {
  key: number;
  revision: number;
  sealed: boolean;
  lengths: Uint16Array;
  jokes: number;
  terms: number;
  /** Those of a sealed shelf are read when first needed, and kept. */
  buckets: (Uint16Array | undefined)[];
}

/**
 * Exact BM25. FTS5 looks up each matching row to rank it, which for a common character costs several passes over the
 * vectors; these postings are read in bulk. Full shelves have theirs on disk, and the last is inverted in memory.
 */
export class WordSearch {
  readonly #sql: Connection;
  #shelves = new Map<number, Shelf>();

  constructor(sql: Connection) {
    this.#sql = sql;
  }

  /** Stores the postings that are missing or stale. It works outside the write lock, which others may be waiting for. */
  seal(): void {
    const sql = this.#sql;
    const stale = sql.all(
      `SELECT shelf, revision FROM corpus_shelves
       WHERE terms_version IS NOT ? AND shelf < (SELECT max(shelf) FROM corpus_shelves)`,
      termsVersion,
    );
    for (const row of stale) {
      const key = Number(row.shelf);
      const { lengths, buckets } = this.#invert(key);
      sql.writing(() => {
        const unchanged = sql.get(
          'UPDATE corpus_shelves SET terms_version = ?, lengths = ? WHERE shelf = ? AND revision = ? RETURNING 1',
          termsVersion,
          blobOf(lengths),
          key,
          Number(row.revision),
        );
        if (!unchanged) return;
        const first = key * bucketCount;
        sql.run('DELETE FROM corpus_postings WHERE place >= ? AND place < ?', first, first + bucketCount);
        for (const [at, bucket] of buckets.entries())
          if (bucket.length > 0)
            sql.run('INSERT INTO corpus_postings VALUES (?, ?)', first + at, blobOf(bucket));
      });
    }
  }

  score(query: string, best: BestJokes): void {
    const shelves = this.#catchUp();
    const jokes = shelves.reduce((sum, shelf) => sum + shelf.jokes, 0);
    const meanLength = shelves.reduce((sum, shelf) => sum + shelf.terms, 0) / jokes;
    const scores = new Float64Array(shelves.length * shelfSize);
    for (const [hash, repeats] of Map.groupBy(termsOf(query), (term) => hashOf(term))) {
      const lists = shelves.map((shelf) => postingsOf(this.#bucket(shelf, bucketOf(hash)), hash));
      const having = lists.reduce((sum, { length }) => sum + length, 0);
      const weight = repeats.length * Math.log(1 + (jokes - having + 0.5) / (having + 0.5));
      for (const [at, { lengths }] of shelves.entries())
        addScores(
          scores.subarray(at * shelfSize),
          lists[at] ?? new Uint16Array(),
          lengths,
          weight,
          meanLength,
        );
    }
    for (const [at, { key }] of shelves.entries()) {
      for (let slot = 0; slot < shelfSize; slot++) {
        const score = scores[at * shelfSize + slot];
        if (score) best.offer(key * shelfSize + slot, score);
      }
    }
  }

  #catchUp(): Shelf[] {
    const shelves = this.#sql
      .all('SELECT shelf, revision, terms_version FROM corpus_shelves')
      .map((row): Shelf => {
        const [key, revision] = [Number(row.shelf), Number(row.revision)];
        const sealed = row.terms_version === termsVersion;
        const known = this.#shelves.get(key);
        if (known?.revision === revision && known.sealed === sealed) return known;
        const postings = sealed
          ? { lengths: this.#lengths(key), buckets: Array<undefined>(bucketCount) }
          : this.#invert(key);
        const jokes = postings.lengths.filter(Boolean).length;
        return {
          key,
          revision,
          sealed,
          ...postings,
          jokes,
          terms: postings.lengths.reduce((sum, n) => sum + n, 0),
        };
      });
    this.#shelves = new Map(shelves.map((shelf) => [shelf.key, shelf]));
    return shelves.filter(({ jokes }) => jokes > 0);
  }

  #lengths(key: number): Uint16Array {
    const row = this.#sql.get('SELECT lengths FROM corpus_shelves WHERE shelf = ?', key);
    return new Uint16Array(bufferOf(row?.lengths));
  }

  #bucket({ key, buckets }: Shelf, bucket: number): Uint16Array {
    return (buckets[bucket] ??= this.#read(key * bucketCount + bucket));
  }

  #read(place: number): Uint16Array {
    const row = this.#sql.get('SELECT postings FROM corpus_postings WHERE place = ?', place);
    return row ? new Uint16Array(bufferOf(row.postings)) : new Uint16Array();
  }

  #invert(key: number): Postings {
    const rows = this.#sql.all(
      `SELECT ${jokeColumns} FROM corpus_jokes WHERE number >= ? AND number < ? AND withheld IS NULL`,
      key * shelfSize,
      (key + 1) * shelfSize,
    );
    return invert(
      rows.map((row) => ({ slot: Number(row.number) % shelfSize, text: searchedText(jokeOf(row)) })),
    );
  }
}

function addScores(
  scores: Float64Array,
  postings: Uint16Array,
  lengths: Uint16Array,
  weight: number,
  meanLength: number,
): void {
  const [base, perTerm] = [k1 * (1 - b), (k1 * b) / meanLength];
  for (let at = 0; at < postings.length; at++) {
    const posting = postings[at] ?? 0;
    const slot = slotOf(posting);
    const frequency = frequencyOf(posting);
    const saturation = base + perTerm * (lengths[slot] ?? 0);
    scores[slot] = (scores[slot] ?? 0) + (weight * frequency) / (frequency + saturation);
  }
}
