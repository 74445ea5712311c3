import { hash } from 'node:crypto';
import type { Finding, Performance } from '@openmic/markup';
import { excerpt, fold, type SpokenLine, spokenLines, wordsOf } from './spoken-lines.ts';

export interface Fingerprint {
  salt: string;
  hashes: number[];
}

/** Stored shows keep hashes of runs of this many characters, so it must never change. */
const runLength = 10;
const mostRuns = 40;

/**
 * What tells a copy of the joke without telling the joke. Runs never overlap, because from overlapping ones a known
 * phrase could be extended a character at a time. They are laid back from each sentence's end, where its point is.
 * The salt comes from `occasion`, so a turn that runs twice gives the same answer.
 */
export function fingerprintOf(joke: string, occasion: string): Fingerprint {
  const salt = hash('sha256', occasion).slice(0, 16);
  const runs: string[] = [];
  let carried = '';
  for (const sentence of fold(joke)
    .split(/[。!?\n]|\.{3}/)
    .toReversed()) {
    const own = wordsOf(sentence);
    // Short sentences make a run together. A long one stands alone, as it may be lifted alone.
    const words = own.length < runLength ? own + carried : own;
    for (let end = words.length; end >= runLength; end -= runLength)
      runs.push(words.slice(end - runLength, end));
    carried = words.length < runLength ? words : '';
  }
  // Laughter, numbers and product names are nobody's words.
  const telling = runs
    .filter((run) => new Set(run.match(/\p{sc=Han}/gu)).size > runLength / 2)
    .slice(0, mostRuns);
  return { salt, hashes: [...new Set(telling.map((run) => hashOf(salt, run)))].toSorted((a, b) => a - b) };
}

/** Reads the set as one text, so that neither punctuation nor a line break hides a copy. */
export function checkCopied(performance: Performance, fingerprints: readonly Fingerprint[]): Finding[] {
  const lines = spokenLines(performance).map((line) => ({ line, words: wordsOf(line.folded) }));
  const text = lines.map(({ words }) => words).join('');
  const owners = lines.flatMap(({ line, words }) => Array.from({ length: words.length }, () => line));
  const copied = new Set<SpokenLine | undefined>();
  for (const { salt, hashes } of fingerprints) {
    for (let start = 0; start + runLength <= text.length; start++) {
      if (hashes.includes(hashOf(salt, text.slice(start, start + runLength))))
        copied.add(owners[start + runLength / 2]);
    }
  }
  return lines
    .filter(({ line }) => copied.has(line))
    .map(({ line }) => ({
      rule: 'copied',
      line: line.line,
      message: `${excerpt(line.text)} is lifted from a retrieved joke. Replace it with a joke of the speaker's own.`,
    }));
}

/** 32 bits: too few to single out one run among all that could be guessed. */
function hashOf(salt: string, run: string): number {
  return hash('sha256', salt + run, 'buffer').readUInt32BE();
}
