import type { Agent } from '@openmic/actor';
import { Task } from '@openmic/protocol';
import { createRetrieve, type RagOptions } from './retrieve.ts';

export type { JokeIndex } from './joke-index.ts';
export type { Library } from './retriever.ts';
export { MemorySecretBlackboard } from './secret-blackboard.ts';
export type { SecretBlackboard } from './secret-blackboard.ts';
export { SqliteJokeIndex } from './sqlite-joke-index.ts';
export { loadStarterCorpus } from './starter-corpus.ts';

export function createRag(options: RagOptions): Agent {
  return { role: 'rag', handlers: { [Task.RETRIEVE]: createRetrieve(options) } };
}
