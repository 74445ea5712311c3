import { createHash, randomInt } from 'node:crypto';

const alphabet = '23456789abcdefghjkmnpqrstuvwxyz';

/** Short enough to type, with no look-alike characters. */
export function newShowId(): string {
  return Array.from({ length: 8 }, () => alphabet[randomInt(alphabet.length)]).join('');
}

/** The same on every replica. It is longer than a random id, so that a cluster's millions of keys do not collide. */
export function showIdFor(idempotencyKey: string): string {
  const digest = createHash('sha256').update(idempotencyKey).digest().subarray(0, 12);
  return Array.from(digest, (byte) => alphabet[byte % alphabet.length]).join('');
}
