import { createHash } from 'node:crypto';
import type { Names } from './names.ts';

export interface Turn {
  /** Absent in a script with no marks. */
  speaker: string | undefined;
  words: string;
}

export interface Script {
  /** The file, and the line where it holds several scripts. */
  place: string;
  title: string;
  /** The names that its header or its `.cfg` gives. */
  cast: string[];
  turns: Turn[];
}

export interface Routine {
  id: string;
  /** Shared by the routines of one script, so that a held-out split can keep them together. */
  script: string;
  source: string;
  place: string;
  /** Without names, and with speakers as 甲 and 乙. */
  lines: string[];
  /** The last lines before the routine. */
  leadIn: string[];
  names: Names;
}

export function lettersOf(text: string): string {
  return text.replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/** The same for the same words, whatever their file, speaker marks and punctuation. */
export function idOf(turns: readonly Turn[]): string {
  const letters = turns.map(({ words }) => lettersOf(words)).join('');
  return createHash('sha256').update(letters).digest('hex').slice(0, 16);
}
