import type { Finding } from '@openmic/markup';
import { excerpt, fold, type SpokenLine } from './spoken-lines.ts';

/** Finds each term as it is written, whatever its case, width or script. Topics are the reviewer's job. */
export function checkTaboo(lines: SpokenLine[], avoid: readonly string[]): Finding[] {
  const terms = new Map(avoid.map((term) => [fold(term).trim(), term.trim()]));
  terms.delete('');
  return [...terms].flatMap(([folded, term]) => {
    const pattern = termPattern(folded);
    return lines
      .filter(
        (line) => pattern.test(line.folded) || line.fillers.some((filler) => pattern.test(fold(filler))),
      )
      .map(({ line }) => ({
        rule: 'taboo',
        line,
        message: `The line says ${excerpt(term)}, which this show must avoid. Rewrite the joke without it.`,
      }));
  });
}

/** A Latin word or a number matches only whole: "ai" is not in "wait", nor "996" in "19960". */
function termPattern(term: string): RegExp {
  const edge = (character: string): string =>
    /[a-z]/.test(character) ? '[a-z]' : /\d/.test(character) ? '\\d' : '[]';
  const body = term
    .split(/\s+/)
    .map((word) => RegExp.escape(word))
    .join(' ?');
  return new RegExp(`(?<!${edge(term.charAt(0))})${body}(?!${edge(term.slice(-1))})`);
}
