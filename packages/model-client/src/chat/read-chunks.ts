import type { OpenAI } from 'openai';
import { explain } from '../http/connection.ts';
import type { Call } from '../http/connection.ts';
import { notAnApi, statusFault } from '../http/faults.ts';

interface Part {
  content?: unknown;
  refusal?: string | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
}

/** A streamed chunk or a whole completion, with every provider's spellings. */
export interface Chunk {
  error?: unknown;
  system_fingerprint?: string;
  choices?: { delta?: Part; message?: Part; finish_reason?: string | null }[];
  usage?: {
    prompt_tokens?: number;
    completion_tokens?: number;
    prompt_cache_hit_tokens?: number;
    prompt_tokens_details?: { cached_tokens?: number } | null;
    completion_tokens_details?: { reasoning_tokens?: number } | null;
  } | null;
}

/** The chunks of a response, whether the server streams or answers in one piece. Leaving early hangs up. */
export async function* readChunks(call: Call, client: OpenAI, response: Response): AsyncGenerator<Chunk> {
  const { Stream } = await import('openai/streaming');
  const events = (source: Response): AsyncIterable<Chunk> =>
    Stream.fromSSEResponse<Chunk>(source, new AbortController(), client);
  try {
    if (response.headers.get('content-type')?.includes('text/event-stream')) {
      yield* events(response);
    } else {
      const body = (await response.text()).trim();
      if (/^(data|event)?:/.test(body)) yield* events(new Response(`${body}\n\n`));
      else if (body.startsWith('<')) throw notAnApi(call.server, '(it sent a web page)');
      else if (body) yield whole(call, body);
    }
  } catch (error) {
    throw explain(call, error);
  }
  // The package ends an aborted stream as if it were complete.
  call.signal?.throwIfAborted();
}

function whole(call: Call, body: string): Chunk {
  const completion = JSON.parse(body) as Chunk;
  if (completion.error || !completion.choices) throw statusFault(call, undefined, body);
  return completion;
}
