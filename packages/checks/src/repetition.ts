import type { Finding } from '@openmic/markup';
import { excerpt, type SpokenLine, wordsOf } from './spoken-lines.ts';

/** A loop says a phrase at least this often in a row, and for at least this many characters. */
const loopRepeats = 5;
const loopLength = 20;
/** A long phrase loops sooner, but three times is still a rule of three. */
const longPhrase = { length: 8, repeats: 4 };
const longestPhrase = 40;

/** Shorter lines are catchphrases. */
const shortestRepeatedLine = 16;
/** A whole line as long as this is a copy even when it is marked as a callback. */
const longestCallback = 40;
const closingLines = 3;
const sameShare = 0.88;
/** Bounds the work on a huge script. */
const linesRemembered = 300;

interface Wording {
  line: SpokenLine;
  words: string;
}

export function checkRepetition(lines: SpokenLine[]): Finding[] {
  const wordings = lines.map((line) => ({ line, words: wordsOf(line.folded) }));
  const loops = findLoops(wordings);
  const looping = new Set(loops.flatMap((loop) => loop.lines));
  return [
    ...loops.map((loop) => loop.finding),
    ...findCopies(wordings.filter(({ line }) => !looping.has(line))),
  ];
}

/** Looks at the set as one text, because a loop may run over many lines. */
function findLoops(wordings: Wording[]): { finding: Finding; lines: SpokenLine[] }[] {
  const text = wordings.map(({ words }) => words).join('');
  const owners = wordings.flatMap(({ line, words }) => Array.from({ length: words.length }, () => line));
  const loops: { finding: Finding; lines: SpokenLine[] }[] = [];
  for (let start = 0; start < text.length; start++) {
    for (let period = 1; period <= longestPhrase; period++) {
      let end = start + period;
      while (end < text.length && text[end] === text[end - period]) end++;
      const repeats = Math.floor((end - start) / period);
      const needed = period >= longPhrase.length ? longPhrase.repeats : loopRepeats;
      if (repeats < needed || repeats * period < loopLength) continue;
      if (/^\d+$/.test(text.slice(start, start + period))) {
        start = end - 1;
        break;
      }
      const lines = [...new Set(owners.slice(start, end))];
      const phrase = excerpt(text.slice(start, start + period));
      const message = `${phrase} is said ${repeats} times in a row. Say it three times at most, then move on to a new joke.`;
      loops.push({
        finding: { rule: 'repetition', line: owners[start + period - 1]?.line ?? 0, message },
        lines,
      });
      start = end - 1;
      break;
    }
  }
  return loops;
}

function findCopies(wordings: Wording[]): Finding[] {
  const findings: Finding[] = [];
  const earlier: { line: number; position: number; pairs: Set<string>; words: string; echoes: number }[] = [];
  let lastEcho = -Infinity;
  for (const [position, { line, words }] of wordings.entries()) {
    if (words.length < shortestRepeatedLine) continue;
    const pairs = new Set(
      Array.from({ length: words.length - 1 }, (_, index) => words.slice(index, index + 2)),
    );
    const original = earlier.find((other) => similarity(pairs, other.pairs) >= sameShare);
    if (original === undefined) {
      if (earlier.push({ line: line.line, position, pairs, words, echoes: 0 }) > linesRemembered)
        earlier.shift();
      continue;
    }
    original.echoes++;
    // Scripts are checked before the coach marks them, so a callback is also known by its place or its twist.
    const closesSet =
      position >= wordings.length - closingLines && position - original.position > closingLines;
    const isCallback = line.beat === 'callback' || closesSet;
    const continuesCopy = lastEcho === position - 1;
    lastEcho = position;
    const hasTwist = words !== original.words && words.length <= 24;
    const isDeliberate = hasTwist || (isCallback && !continuesCopy);
    if (isDeliberate && words.length <= longestCallback && original.echoes <= 2) continue;
    findings.push({
      rule: 'repetition',
      line: line.line,
      message: `${excerpt(line.text)} nearly repeats line ${original.line}. Delete it, or bring back only its key words with a new twist.`,
    });
  }
  return findings;
}

/** Dice's coefficient, or 0 when the sizes alone rule out a match. */
function similarity(one: Set<string>, other: Set<string>): number {
  const total = one.size + other.size;
  if ((2 * Math.min(one.size, other.size)) / total < sameShare) return 0;
  let shared = 0;
  for (const pair of one) if (other.has(pair)) shared++;
  return (2 * shared) / total;
}
