import type { Agent } from '@openmic/actor';
import { Task } from '@openmic/protocol';
import { createRetrieve, type RagOptions } from './retrieve.ts';

export { admit } from './corpus/admission.ts';
export { besideShows } from './corpus/beside-shows.ts';
export { createCorpus } from './corpus/corpus.ts';
export type { Corpus, CorpusOptions } from './corpus/corpus.ts';
export { batchLength, corpusLimits, cutLabel } from './corpus/limits.ts';
export { whyWithheld } from './corpus/screening.ts';
export { searchJokes } from './corpus/search-jokes.ts';
export { awaitingReembed, unembeddedIn } from './corpus/unembedded.ts';
export type { JokeIndex } from './joke-index.ts';
export type { CorpusIndex, JokeStore } from './joke-store.ts';
export type { Library } from './retriever.ts';
export { MemorySecretBlackboard } from './secret-blackboard.ts';
export type { SecretBlackboard } from './secret-blackboard.ts';
export { SqliteJokeIndex } from './sqlite-joke-index.ts';
export { SqliteJokeStore } from './sqlite/sqlite-joke-store.ts';
export { loadStarterCorpus, readStarterCorpus } from './starter-corpus.ts';

export function createRag(options: RagOptions): Agent {
  return { role: 'rag', handlers: { [Task.RETRIEVE]: createRetrieve(options) } };
}
