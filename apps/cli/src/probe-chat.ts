import { createChatModel, type Endpoint } from '@openmic/model-client';
import { z } from 'zod';

/** One tiny structured question. A list of models would not show an empty balance or a model that cannot do JSON. */
export async function probeChat(endpoint: Endpoint, signal: AbortSignal): Promise<void> {
  await createChatModel(endpoint).ask({
    name: 'probe',
    messages: [{ role: 'user', content: '只回复这个json：{"ok":true}' }],
    schema: z.object({ ok: z.boolean() }),
    temperature: 0,
    maxTokens: 50,
    signal,
  });
}
