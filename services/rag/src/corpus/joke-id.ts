import { createHash } from 'node:crypto';

/** From the text alone, so that the same joke has the same id everywhere. */
export function jokeId(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
