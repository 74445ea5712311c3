import type { Endpoint } from './endpoint.ts';
import { request } from './http/connection.ts';
import { notAnApi } from './http/faults.ts';

/** The names that a server offers. Asked once, with no retry, because a person is waiting for the answer. */
export async function listModels(server: Omit<Endpoint, 'model'>, signal?: AbortSignal): Promise<string[]> {
  const body = await request({ server, privateTexts: [], signal }, async (client) =>
    (await client.models.list({ signal }).asResponse()).text(),
  );
  try {
    // Ollama lists no models as null.
    const { data } = JSON.parse(body) as { data: { id: unknown }[] | null };
    return data === null ? [] : data.map(({ id }) => id).filter((id) => typeof id === 'string');
  } catch {
    throw notAnApi(server, '(it sent no list of models)');
  }
}
