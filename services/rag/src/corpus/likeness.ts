/** Below this many letters, one changed letter may be the whole joke. */
const shortestInexact = 10;

/** How many of its last letters may differ. A joke with another punchline is another joke, however long its setup. */
const endings = [
  { letters: 6, edits: 2 },
  { letters: 12, edits: 3 },
  { letters: 30, edits: 5 },
];

/**
 * Whether two texts, as `lettersOf` gives them, tell the same joke: the shorter is inside the longer but for a few
 * letters, and what the longer adds around it is no more than a title and a tail. The order does not matter.
 */
export function sameJoke(first: string, second: string): boolean {
  if (first === second) return true;
  const inOrder = first.length < second.length || (first.length === second.length && first < second);
  const [short, long] = inOrder ? [first, second] : [second, first];
  const { length } = short;
  if (long.length - length > Math.min(length, Math.max(30, length / 2))) return false;

  const allowed = length < shortestInexact ? 0 : Math.round(Math.min(length / 10, 4 + length / 25));
  const edits = editsByLength(short, long, allowed);
  if (!edits) return false;
  const all = edits[length] ?? 0;
  return endings.every((ending) => all - (edits[Math.max(0, length - ending.letters)] ?? 0) <= ending.edits);
}

/**
 * For each beginning of `short`, the fewest edits that make it a part of `long`; nothing once they pass `most`.
 * Only the diagonals that `most` edits can reach are filled in.
 */
function editsByLength(short: string, long: string, most: number): number[] | undefined {
  const edits = [0];
  const row = new Int32Array(long.length + 1);
  const slack = long.length - short.length + most;
  for (let at = 1; at <= short.length; at++) {
    const [from, to] = [Math.max(1, at - most), Math.min(long.length, at + slack)];
    const letter = short.charCodeAt(at - 1);
    let diagonal = row[from - 1] ?? 0;
    let fewest = (row[from - 1] = at);
    for (let column = from; column <= to; column++) {
      const above = column === at + slack ? at : (row[column] ?? 0);
      const change = diagonal + (letter === long.charCodeAt(column - 1) ? 0 : 1);
      fewest = Math.min(fewest, (row[column] = Math.min(change, above + 1, (row[column - 1] ?? 0) + 1)));
      diagonal = above;
    }
    if (fewest > most) return undefined;
    edits.push(fewest);
  }
  return edits;
}
