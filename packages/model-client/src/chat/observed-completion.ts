import type { Endpoint } from '../endpoint.ts';
import { observed } from '../observe.ts';
import { complete, type Completion } from './complete.ts';
import type { Prompt } from './dialect.ts';
import type { Question } from './question.ts';

/** `complete`, with what the GenAI conventions record of it. */
export function observedCompletion(
  endpoint: Endpoint,
  body: object,
  { name, messages }: Prompt,
  { signal, onText, onUsage }: Pick<Question<unknown>, 'signal' | 'onText' | 'onUsage'>,
): Promise<Completion> {
  const sent = body as Partial<Record<'temperature' | 'max_tokens' | 'max_completion_tokens', number>>;
  const attributes = {
    'gen_ai.request.temperature': sent.temperature,
    'gen_ai.request.max_tokens': sent.max_tokens ?? sent.max_completion_tokens,
    'gen_ai.output.type': 'json',
    'openmic.question': name,
  };
  return observed(endpoint, { operation: 'chat', attributes }, async (notes) => {
    notes.messages('input', messages);
    const completion = await complete(endpoint, body, messages, {
      signal,
      onText,
      onUsage(usage) {
        notes.set({
          'gen_ai.usage.input_tokens': usage.inputTokens,
          'gen_ai.usage.cache_read.input_tokens': usage.cachedTokens,
          'gen_ai.usage.output_tokens': usage.outputTokens,
        });
        onUsage?.(usage);
      },
    });
    const { text: content, finishReason } = completion;
    if (finishReason) notes.set({ 'gen_ai.response.finish_reasons': [finishReason] });
    notes.messages('output', [{ role: 'assistant', content, finishReason }]);
    return completion;
  });
}
