import * as joke from './generated/openmic/v1/joke.ts';

/** Each call of `CorpusService`, with its request and its response. */
export const corpusMessages = {
  addJokes: [joke.AddJokesRequest, joke.AddJokesResponse],
  searchJokes: [joke.SearchJokesRequest, joke.SearchJokesResponse],
  getCorpusStats: [joke.GetCorpusStatsRequest, joke.GetCorpusStatsResponse],
  removeJokes: [joke.RemoveJokesRequest, joke.RemoveJokesResponse],
  listJokes: [joke.ListJokesRequest, joke.ListJokesResponse],
  reembedJokes: [joke.ReembedJokesRequest, joke.ReembedJokesResponse],
  dropOldVectors: [joke.DropOldVectorsRequest, joke.DropOldVectorsResponse],
} as const;

export type CorpusCallName = keyof typeof corpusMessages;
type CorpusRequest<Name extends CorpusCallName> = ReturnType<(typeof corpusMessages)[Name][0]['decode']>;
type CorpusResponse<Name extends CorpusCallName> = ReturnType<(typeof corpusMessages)[Name][1]['decode']>;

/** `CorpusService` as each stage between a caller and `rag` offers it. */
export type CorpusCalls = {
  [Name in CorpusCallName]: (
    request: CorpusRequest<Name>,
    signal: AbortSignal,
  ) => Promise<CorpusResponse<Name>>;
};

export function isCorpusCall(name: string): name is CorpusCallName {
  return Object.hasOwn(corpusMessages, name);
}

/** One handler for every call, for a stage that passes them all on alike. */
export function eachCorpusCall<Handler>(
  handlerOf: (name: CorpusCallName) => Handler,
): Record<CorpusCallName, Handler> {
  const names = Object.keys(corpusMessages).filter(isCorpusCall);
  return Object.fromEntries(names.map((name) => [name, handlerOf(name)])) as Record<CorpusCallName, Handler>;
}
