import { randomUUID } from 'node:crypto';
import { describeError } from '@openmic/errors';
import { parseChatRequest } from './chat-request.ts';
import type { ChatRequest } from './chat-request.ts';
import type { Engine, Outcome, Run } from './engine.ts';

export interface ChatHandler {
  handle(request: Request): Promise<Response>;
  /** Stops every request, and resolves once the engine is idle. */
  stop(): Promise<void>;
}

const keepAliveMs = 5000;

/** The chat completions and models routes of the OpenAI API. Requests run one at a time, in order of arrival. */
export function createChatHandler(model: string, engine: Engine): ChatHandler {
  const stopping = new AbortController();
  let queue: Promise<unknown> = Promise.resolve();

  const inTurn =
    (run: Run): Run =>
    (onText, callerSignal) => {
      const signal = AbortSignal.any([callerSignal, stopping.signal]);
      const outcome = queue.then(() => {
        signal.throwIfAborted();
        return run(onText, signal);
      });
      queue = outcome.catch(() => {});
      return outcome;
    };

  async function chat(request: Request): Promise<Response> {
    let parsed: ChatRequest;
    let run: Run;
    try {
      parsed = parseChatRequest(await request.json());
      run = inTurn(await engine.prepare(parsed.job));
    } catch (error) {
      return failure(400, error instanceof SyntaxError ? 'The body is not JSON.' : describeError(error));
    }
    request.signal.throwIfAborted();
    const head = { id: `chatcmpl-${randomUUID()}`, created: Math.floor(Date.now() / 1000), model };
    return parsed.stream ? streamed(request, run, head, parsed.includeUsage) : whole(request, run, head);
  }

  return {
    async handle(request): Promise<Response> {
      const route = `${request.method} ${new URL(request.url).pathname.replace(/^\/v1\//, '/')}`;
      if (stopping.signal.aborted) return failure(410, 'The local model has been stopped.');
      if (route === 'POST /chat/completions') return chat(request);
      if (route !== 'GET /models') return failure(404, 'Only chat completions and models are served.');
      return Response.json({ object: 'list', data: [{ id: model, object: 'model', owned_by: 'openmic' }] });
    },
    async stop(): Promise<void> {
      stopping.abort(new Error('The local model has been stopped.'));
      await queue;
    },
  };
}

async function whole(request: Request, run: Run, head: object): Promise<Response> {
  let content = '';
  try {
    const outcome = await run((text) => (content += text), request.signal);
    const choice = { index: 0, message: { role: 'assistant', content }, finish_reason: outcome.finishReason };
    return Response.json({ ...head, object: 'chat.completion', choices: [choice], usage: usageOf(outcome) });
  } catch (error) {
    request.signal.throwIfAborted();
    return failure(500, describeError(error));
  }
}

/** Answers at once, and keeps the stream alive while the request queues and its prompt is read. */
function streamed(request: Request, run: Run, head: object, includeUsage: boolean): Response {
  const ended = new AbortController();
  const body = new ReadableStream<Uint8Array>({
    start(controller): void {
      const write = (line: string): void => {
        if (!ended.signal.aborted) controller.enqueue(Buffer.from(`${line}\n\n`));
      };
      const send = (fields: object): void =>
        write(`data: ${JSON.stringify({ ...head, object: 'chat.completion.chunk', ...fields })}`);
      const sendDelta = (delta: object, reason: string | null = null): void =>
        send({ choices: [{ index: 0, delta, finish_reason: reason }] });
      const hangUp = (): void => {
        controller.error(request.signal.reason);
        ended.abort();
      };
      const keepAlive = setInterval(() => write(': keep-alive'), keepAliveMs);
      request.signal.addEventListener('abort', hangUp);
      sendDelta({ role: 'assistant', content: '' });
      void run((content) => sendDelta({ content }), ended.signal)
        .then((outcome) => {
          sendDelta({}, outcome.finishReason);
          if (includeUsage) send({ choices: [], usage: usageOf(outcome) });
          write('data: [DONE]');
        })
        .catch((error: unknown) => send({ error: { message: describeError(error) } }))
        .finally(() => {
          clearInterval(keepAlive);
          request.signal.removeEventListener('abort', hangUp);
          if (!ended.signal.aborted) controller.close();
        });
    },
    cancel: () => ended.abort(),
  });
  return new Response(body, {
    headers: { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' },
  });
}

function usageOf({ promptTokens, cachedTokens, completionTokens }: Outcome): object {
  return {
    prompt_tokens: promptTokens,
    completion_tokens: completionTokens,
    total_tokens: promptTokens + completionTokens,
    prompt_tokens_details: { cached_tokens: cachedTokens },
  };
}

function failure(status: number, message: string): Response {
  return Response.json({ error: { message } }, { status });
}
