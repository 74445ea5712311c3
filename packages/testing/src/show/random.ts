import { createHash } from 'node:crypto';

/** Gives a whole number below `bound`. */
export type Random = (bound: number) => number;

/** The same seed gives the same numbers, in any process. */
export function seededRandom(seed: string): Random {
  let state = createHash('sha256').update(seed).digest().readUInt32LE();
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
