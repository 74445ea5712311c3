import { hashOf } from '../hash.ts';
import { termsOf } from '../terms.ts';
import { shelfSize } from './joke-rows.ts';

/** A shelf's terms are spread over this many blobs, so that a search reads little besides its own terms. */
export const bucketCount = 256;
const countsPerSlot = 2 ** 16 / shelfSize;
const countBits = Math.log2(countsPerSlot) | 0;
const countMask = (1 << countBits) - 1;

/**
 * A shelf's inverted index. A bucket is a run of entries: the two halves of a term's hash, how many jokes have the
 * term, and one posting for each, which packs the joke's slot on the shelf with how often it has the term.
 */
export interface Postings {
  /** How many terms each slot's joke has. */
  lengths: Uint16Array;
  buckets: Uint16Array[];
}

export function bucketOf(termHash: number): number {
  return termHash >>> 24;
}

export function slotOf(posting: number): number {
  return posting >>> countBits;
}

export function frequencyOf(posting: number): number {
  return posting & countMask;
}

export function invert(jokes: readonly { slot: number; text: string }[]): Postings {
  const lengths = new Uint16Array(shelfSize);
  // Each use of a term is one number, its hash and then its slot, so that one sort groups them.
  const perJoke = jokes.map(({ slot, text }) => {
    const terms = termsOf(text);
    lengths[slot] = Math.min(terms.length, 2 ** 16 - 1);
    return terms.map((term) => (hashOf(term) >>> 0) * shelfSize + slot);
  });
  const uses = new Float64Array(perJoke.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const own of perJoke) {
    uses.set(own, filled);
    filled += own.length;
  }
  uses.sort();

  const buckets = Array.from({ length: bucketCount }, (): number[] => []);
  for (let at = 0; at < uses.length;) {
    const hash = Math.floor((uses[at] ?? 0) / shelfSize);
    const bucket = buckets[bucketOf(hash)] ?? [];
    const first = bucket.push(hash >>> 16, hash & 0xffff, 0);
    for (let use; at < uses.length && (use = uses[at] ?? 0) < (hash + 1) * shelfSize;) {
      const start = at;
      while (uses[at] === use) at++;
      bucket.push((use - hash * shelfSize) * countsPerSlot + Math.min(at - start, countsPerSlot - 1));
    }
    bucket[first - 1] = bucket.length - first;
  }
  return { lengths, buckets: buckets.map((bucket) => new Uint16Array(bucket)) };
}

export function postingsOf(bucket: Uint16Array, termHash: number): Uint16Array {
  for (let at = 0; at < bucket.length;) {
    const end = at + 3 + (bucket[at + 2] ?? 0);
    if (bucket[at] === termHash >>> 16 && bucket[at + 1] === (termHash & 0xffff))
      return bucket.subarray(at + 3, end);
    at = end;
  }
  return bucket.subarray(0, 0);
}
