import { hashOf, mix } from '../hash.ts';

export const bandCount = 32;
const rowsPerBand = 3;
const shingleLength = 3;
const seeds = Int32Array.from({ length: bandCount * rowsPerBand }, (_, at) => mix(at + 1));

/** What is left of a text without punctuation, spacing, width and case. */
export function lettersOf(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]+/gu, '');
}

/**
 * MinHash bands of the text's runs of three letters, as signed 32-bit integers. Texts that have half of their runs in
 * common share a band 99 times in 100, and unrelated ones next to never. Stores keep them, so they must never change.
 */
export function bandsOf(text: string): number[] {
  const letters = lettersOf(text);
  const least = new Int32Array(seeds.length).fill(2 ** 31 - 1);
  for (let start = 0; start <= Math.max(0, letters.length - shingleLength); start++) {
    const shingle = hashOf(letters, start, Math.min(letters.length, start + shingleLength));
    for (let at = 0; at < seeds.length; at++) {
      const value = Math.imul(shingle ^ (seeds[at] ?? 0), 0x9e37_79b1);
      if (value < (least[at] ?? 0)) least[at] = value;
    }
  }
  return Array.from({ length: bandCount }, (_, band) =>
    least
      .subarray(band * rowsPerBand, (band + 1) * rowsPerBand)
      .reduce((hash, value) => mix(hash ^ value), mix(band + 1)),
  );
}
