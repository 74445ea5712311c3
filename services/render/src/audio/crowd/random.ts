/** Gives a number from `low` up to `high`. */
export type Random = (low: number, high: number) => number;

/** The same seed always gives the same numbers: a hashed counter, so that near seeds sound unrelated. */
export function seededRandom(seed: number): Random {
  let counter = scramble(seed + 1);
  return (low, high) => {
    counter = (counter + 0x9e_37_79_b9) | 0;
    return low + ((high - low) * scramble(counter)) / 2 ** 32;
  };
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85_eb_ca_6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2_b2_ae_35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
