import type { Endpoint } from '@openmic/model-client';
import type { LocalModel } from '@openmic/model-store';
import { loadFailure } from '../load-failure.ts';
import { createChatHandler } from './chat-handler.ts';

export interface LocalChat {
  /** Its `fetch` takes any Request for `/v1/chat/completions` or `/v1/models`, and opens no socket. */
  endpoint: Endpoint & { fetch: typeof fetch };
  /** Stops what is running and frees the model's memory. */
  close(): Promise<void>;
}

export async function startLocalChat(model: LocalModel): Promise<LocalChat> {
  const engine = await import('./llama-engine.ts')
    .then(({ loadLlamaEngine }) => loadLlamaEngine(model.path))
    .catch((error: unknown) => Promise.reject(loadFailure(model, error)));
  const handler = createChatHandler(model.name, engine);
  return {
    endpoint: {
      baseUrl: 'http://local-model/v1',
      model: model.name,
      fetch: (input, init) => handler.handle(new Request(input, init)),
    },
    async close(): Promise<void> {
      await handler.stop();
      await engine.close();
    },
  };
}
