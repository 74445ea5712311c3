import { text } from '@openmic/prompting';
import { z } from 'zod';

const letter = '[一-龥0-9A-Za-z、：“”]';
const typicalClauseCharacters = 9;

/** Two to four clauses and a full stop. Without one in sight, a small model chains clauses until it is cut off. */
function restOfSentence(characters: number): string {
  const clauses = Math.max(2, Math.min(4, Math.ceil(characters / typicalClauseCharacters)));
  return `${letter}{0,24}([，？！]${letter}{2,24}){1,${clauses - 1}}[。！？]”?`;
}

/**
 * One line of about `charactersEach` for each opening. The pattern is for servers that decode by the schema; a line that departs from it
 * is still accepted, since a model with no such server may well have written a better one.
 */
export function linesReply(
  openings: string[],
  charactersEach: number,
): z.ZodType<{ lines: Record<string, string> }> {
  const line = (opening: string): z.ZodString =>
    text('').meta({
      description: `${opening}…`,
      pattern: `^${/^[\p{L}\p{N}]+$/u.test(opening) ? opening : ''}${restOfSentence(charactersEach)}$`,
    });
  const entries = openings.map(
    (opening, index) => [String.fromCodePoint(0x61 + index), line(opening)] as const,
  );
  return z.object({ lines: z.object(Object.fromEntries(entries)) });
}
