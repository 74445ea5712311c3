import type { GetCorpusStatsResponse } from '@openmic/protocol';
import type { JokeStore } from '../joke-store.ts';
import { unembeddedStarters } from '../starter-corpus.ts';

/** How many jokes that may be retrieved lack the model's vector. */
export function unembeddedIn({ jokes, withheld, models }: GetCorpusStatsResponse, model: string): number {
  return Math.max(0, jokes - withheld - (models.find(({ name }) => name === model)?.jokes ?? 0));
}

/** The same without the starter jokes, which a show embeds by itself. */
export async function awaitingReembed(store: JokeStore, model: string, signal: AbortSignal): Promise<number> {
  const all = unembeddedIn(await store.stats(signal), model);
  return Math.max(0, all - (await unembeddedStarters(store.indexFor(model), signal)).length);
}
