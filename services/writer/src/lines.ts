import { asWords } from '@openmic/markup';
import type { Materials } from '@openmic/protocol';

/** A model's lines as plain words: one breath a line, with no cue, direction or formatting. */
export function cleanLines(lines: readonly string[]): string[] {
  return lines
    .flatMap((line) => line.split(/[\r\n]+/))
    .map((line) => asWords(line))
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
}

/** The source jokes of the materials that a reply names by position. */
export function jokeIdsAt(materials: Materials, positions: readonly number[]): string[] {
  return materials.items.filter((_, index) => positions.includes(index + 1)).map(({ jokeId }) => jokeId);
}
