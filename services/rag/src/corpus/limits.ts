import type { CorpusJoke } from '@openmic/protocol';

/** With these, every request and response stays well inside a message of 1 MB. */
export const corpusLimits = {
  batchJokes: 200,
  batchBytes: 500_000,
  jokeCharacters: 5000,
  /** Of a source, a title or a topic. A longer one is cut. */
  labelCharacters: 200,
  queryCharacters: 1000,
  hits: 30,
  removals: 1000,
};

export function bytesOf({ id, text, source, title = '', topic = '' }: CorpusJoke): number {
  return Buffer.byteLength(id + text + source + title + topic);
}

export function cutLabel(label: string): string {
  return label.slice(0, corpusLimits.labelCharacters).toWellFormed();
}

/** How many of the first jokes make one batch. */
export function batchLength(jokes: readonly CorpusJoke[]): number {
  let bytes = 0;
  const over = jokes.findIndex(
    (joke, at) => (bytes += bytesOf(joke)) > corpusLimits.batchBytes || at === corpusLimits.batchJokes,
  );
  return over === -1 ? jokes.length : Math.max(1, over);
}
