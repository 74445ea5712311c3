import type { GetCorpusStatsResponse } from '@openmic/protocol';

/** How many jokes that may be retrieved lack the model's vector. */
export function unembeddedIn({ jokes, withheld, models }: GetCorpusStatsResponse, model: string): number {
  return Math.max(0, jokes - withheld - (models.find(({ name }) => name === model)?.jokes ?? 0));
}
