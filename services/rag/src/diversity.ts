import { lettersOf } from './corpus/bands.ts';

/** Two jokes have one premise when this share of the shorter one's pairs of letters is in the other. */
const sameShare = 0.3;
/** A joke shorter than this, or than a third of the other, counts as that long: a long one holds many pairs by chance. */
const fewestPairs = 8;

/**
 * Up to `count` jokes. The rankings take turns, so that none fills the list. Each gives its best joke that does not
 * retell an earlier pick or one of the `spent` texts.
 */
export function diversify<Joke extends { jokeId: string; text: string }>(
  rankings: readonly (readonly Joke[])[],
  count: number,
  spent: readonly string[] = [],
): Joke[] {
  const premises = spent.map(pairsOf);
  const seen = new Set<string>();
  const picks: Joke[] = [];

  function pickFrom(ranking: readonly Joke[]): boolean {
    for (const joke of ranking) {
      if (seen.has(joke.jokeId)) continue;
      seen.add(joke.jokeId);
      const pairs = pairsOf(joke.text);
      if (premises.some((premise) => overlap(pairs, premise) >= sameShare)) continue;
      premises.push(pairs);
      picks.push(joke);
      return true;
    }
    return false;
  }

  let open = rankings;
  while (open.length > 0) open = open.filter((ranking) => picks.length < count && pickFrom(ranking));
  return picks;
}

function pairsOf(text: string): Set<string> {
  const letters = lettersOf(text);
  return new Set(Array.from({ length: letters.length - 1 }, (_, at) => letters.slice(at, at + 2)));
}

function overlap(first: Set<string>, second: Set<string>): number {
  const [fewer, more] = first.size < second.size ? [first, second] : [second, first];
  const shared = [...fewer].filter((pair) => more.has(pair)).length;
  return shared / Math.max(fewer.size, more.size / 3, fewestPairs);
}
