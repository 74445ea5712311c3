import type { Candidate } from '@openmic/protocol';
import type { WordMatch } from './joke-store.ts';

export interface FusedJoke {
  jokeId: string;
  text: string;
  /** The cosine, if the dense search found it. */
  similarity?: number | undefined;
}

/** How many jokes each side offers at least. It is fixed, so that asking for more does not reorder the first. */
export const fusionDepth = 50;

/** Chosen by measurement: see docs/retrieval.md. */
const denseWeight = 0.3;

/**
 * One ranking from both, each best first. Each side's scores are stretched so that its best is 1 and its last is 0,
 * which needs no knowledge of the embedding model. With one side empty, it is the other's ranking.
 */
export function fuse(dense: readonly Candidate[], lexical: readonly WordMatch[]): FusedJoke[] {
  const fused = new Map<string, { joke: FusedJoke; score: number }>();
  const lexicalShare = stretch(lexical.map(({ score }) => score));
  for (const { jokeId, text, score } of lexical)
    fused.set(jokeId, { joke: { jokeId, text }, score: (1 - denseWeight) * lexicalShare(score) });
  const denseShare = stretch(dense.map(({ similarity }) => similarity));
  for (const { jokeId, text, similarity } of dense) {
    const score = (fused.get(jokeId)?.score ?? 0) + denseWeight * denseShare(similarity);
    fused.set(jokeId, { joke: { jokeId, text, similarity }, score });
  }
  return [...fused.values()].sort((a, b) => b.score - a.score).map(({ joke }) => joke);
}

function stretch(scores: number[]): (score: number) => number {
  const [best = 0, last = 0] = [scores[0], scores.at(-1)];
  return (score) => (best > last ? (score - last) / (best - last) : 1);
}
