/** What stands for itself in a regular expression, in JSON and in GBNF alike. */
const plain = String.raw`[\p{L}\p{N}，。！？、：；“”‘’…]`;
/** A range that stays clear of the quotation mark and the backslash. */
const range = String.raw`(?:\d-\d|[a-z]-[a-z]|[A-Z]-[A-Z]|\p{Script=Han}-\p{Script=Han})`;
const piece = new RegExp(
  String.raw`(${plain})|\[(?:${range}|${plain})+\]|[()]|[?*+](?![?+])|\{\d{1,2}(?:,\d{1,2})?\}(?![?+])`,
  'guy',
);

/**
 * The GBNF for the inside of a string that matches the pattern. It takes an anchored pattern of plain characters,
 * positive classes, groups and greedy counts, and gives nothing for any other.
 */
export function patternGrammar(pattern: string): string | undefined {
  const body = /^\^(.+)\$$/u.exec(pattern)?.[1];
  if (body === undefined || !isPattern(body)) return undefined;
  const pieces = [...body.matchAll(piece)];
  if (pieces.map(([text]) => text).join('') !== body) return undefined;
  return pieces.map(([text, character]) => (character ? `"${character}"` : text)).join(' ');
}

function isPattern(source: string): boolean {
  try {
    return new RegExp(source, 'u').unicode;
  } catch {
    return false;
  }
}
