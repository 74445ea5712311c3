import { seededRandom } from '@openmic/testing';

export const embeddingModel = 'scripted-embedding';
export const dimensions = 384;

/** The same for the same text, with as many digits as a server sends. It is not of unit length. */
export function vectorOf(text: string): number[] {
  const random = seededRandom(text);
  return Array.from({ length: dimensions }, () => (random(2e8) - 1e8) / 1e9);
}
