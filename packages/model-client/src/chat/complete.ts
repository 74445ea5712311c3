import { OpenMicError } from '@openmic/errors';
import type { ChatCompletionCreateParams } from 'openai/resources/chat/completions';
import { addressOf, providerOf } from '../endpoint.ts';
import type { Endpoint } from '../endpoint.ts';
import { request } from '../http/connection.ts';
import { refused } from '../http/faults.ts';
import type { CallUsage, Message, Question } from './question.ts';
import { readChunks } from './read-chunks.ts';
import type { Chunk } from './read-chunks.ts';
import { ReplyError } from './reply-error.ts';
import type { Evidence } from './reply-error.ts';
import { endsInLoop } from './runaway.ts';
import { ThinkFilter } from './think-filter.ts';
import { estimatePromptTokens, estimateTokens, looksTruncated } from './tokens.ts';

export interface Completion extends Evidence {
  reasoned: boolean;
}

type Listener = Pick<Question<unknown>, 'signal' | 'onText' | 'onUsage'>;

const chunksPerLoopCheck = 32;

/** One request and its reply. Usage is reported however the reply ends. */
export async function complete(
  endpoint: Endpoint,
  body: object,
  messages: Message[],
  { signal, onText, onUsage }: Listener,
): Promise<Completion> {
  const startedAt = performance.now();
  const call = { server: endpoint, privateTexts: messages.map(({ content }) => content), signal };
  const { client, response } = await request(call, async (client) => ({
    client,
    response: await client.chat.completions
      .create(body as ChatCompletionCreateParams, { signal })
      .asResponse(),
  }));

  const filter = new ThinkFilter();
  let [text, written, chunks, reasoned] = ['', '', 0, false];
  let finishReason: string | undefined;
  let counts: Chunk['usage'];
  let isOllama = providerOf(endpoint) === 'ollama';
  let failure: { error: unknown } | undefined;
  try {
    for await (const chunk of readChunks(call, client, response)) {
      const choice = chunk?.choices?.[0];
      const part = choice?.delta ?? choice?.message;
      const reasoning = part?.reasoning_content || part?.reasoning || '';
      const content = textOf(part?.content);
      const visible = filter.push(content);
      counts = chunk?.usage ?? counts;
      isOllama ||= chunk?.system_fingerprint === 'fp_ollama';
      reasoned ||= reasoning.length > 0;
      finishReason = part?.refusal ? 'content_filter' : finishReason || choice?.finish_reason || undefined;
      written += reasoning + content;
      text += visible;
      if (visible) onText?.(visible);
      if (++chunks % chunksPerLoopCheck === 0 && !finishReason && endsInLoop(text)) {
        finishReason = 'repetition';
        break;
      }
    }
  } catch (error) {
    failure = { error };
  }

  const usage: CallUsage = {
    model: endpoint.model,
    inputTokens: counts?.prompt_tokens || estimatePromptTokens(messages),
    cachedTokens: counts?.prompt_tokens_details?.cached_tokens ?? counts?.prompt_cache_hit_tokens ?? 0,
    outputTokens: counts?.completion_tokens || estimateTokens(written),
    estimated: !counts?.prompt_tokens || (!counts.completion_tokens && written !== ''),
    milliseconds: Math.round(performance.now() - startedAt),
  };
  if (!failure || written || counts) onUsage?.(usage);
  if (failure) throw failure.error;

  const evidence = { text, usage, finishReason };
  const truncated = isOllama && !usage.estimated && looksTruncated(messages, usage.inputTokens);
  const fault = truncated ? droppedPrompt(usage) : faultOfEnding(endpoint, finishReason);
  if (fault) throw new ReplyError(fault, evidence);
  reasoned ||= filter.sawReasoning || Boolean(counts?.completion_tokens_details?.reasoning_tokens);
  return { ...evidence, reasoned };
}

function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : '';
  return content
    .map((part: { type?: string; text?: string }) => (part.type === 'text' ? part.text : ''))
    .join('');
}

function faultOfEnding(endpoint: Endpoint, finishReason: string | undefined): OpenMicError | undefined {
  if (finishReason === 'content_filter' || finishReason === 'sensitive') {
    return refused(endpoint, '(the reply was withheld)');
  }
  if (!['insufficient_system_resource', 'error', 'abort'].includes(finishReason ?? '')) return undefined;
  const message = `${addressOf(endpoint).host} gave up on the reply (${finishReason}).`;
  return new OpenMicError('provider-error', message, { hint: 'Try again later.', retryable: true });
}

function droppedPrompt({ inputTokens }: CallUsage): OpenMicError {
  const message = `Ollama read only ${inputTokens} tokens of the prompt and dropped the rest.`;
  return new OpenMicError('context-overflow', message, {
    hint: 'Restart Ollama with OLLAMA_CONTEXT_LENGTH=16384.',
  });
}
