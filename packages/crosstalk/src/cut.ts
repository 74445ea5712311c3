import { lettersOf, type Turn } from './routine.ts';

/** In characters without punctuation: about one premise and its payoffs. */
const shortest = 200;
const longest = 600;
const shortestLast = 120;
const turnsCompared = 8;

/** What the straight man says once a punchline has landed. */
const dismissal =
  /去你的|像话吗|没听说过|别挨骂|不像话|什么乱七八糟|废话|至于吗|别说了|好嘛|^(?:嗐|嗨|咳|嚯|去)/;
const newSubject =
  /^(?:还有|再说|再比如|比如|另外|后来|有一[次回天年]|那天|前[两几]天|第二天|说到|说起|要说|其实|咱们?再|我再|下面|接下来)/;

/** Cuts where a laugh has landed and the words change, and never between a question and its answer. */
export function cutRoutines(turns: readonly Turn[]): Turn[][] {
  const letters = turns.map(({ words }) => lettersOf(words));
  const routines: Turn[][] = [];
  let left = letters.join('').length;
  for (let start = 0; start < turns.length;) {
    let best = { end: turns.length, length: left, score: -Infinity };
    let length = 0;
    for (let end = start + 1; left > longest && end < turns.length; end++) {
      length += letters[end - 1]?.length ?? 0;
      if (left - length < shortestLast || (length > longest && best.score > -Infinity)) break;
      const score = length < shortest ? -Infinity : scoreCut(letters, end, turns[end - 1]?.words ?? '');
      if (score > best.score) best = { end, length, score };
    }
    routines.push(turns.slice(start, best.end));
    [start, left] = [best.end, left - best.length];
  }
  return routines;
}

function scoreCut(letters: readonly string[], at: number, lastWords: string): number {
  const [before = '', after = ''] = [letters[at - 1], letters[at]];
  const dismissed = before.length <= 15 && dismissal.test(before);
  const earlier = pairsIn(letters.slice(Math.max(0, at - turnsCompared), at));
  const later = pairsIn(letters.slice(at, at + turnsCompared));
  const shared = earlier.intersection(later).size / Math.sqrt(Math.max(1, earlier.size * later.size));
  return (
    Number(dismissed) +
    Number(newSubject.test(after)) +
    (after.length > before.length ? 0.5 : 0) -
    (!dismissed && /[?？]$/.test(lastWords) ? 1.5 : 0) -
    15 * shared
  );
}

/** Each two characters in a row, as one small integer. */
function pairsIn(lines: readonly string[]): Set<number> {
  const pairs = new Set<number>();
  for (const line of lines) {
    for (let at = 1; at < line.length; at++) pairs.add((line.charCodeAt(at - 1) << 16) | line.charCodeAt(at));
  }
  return pairs;
}
