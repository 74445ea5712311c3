import { z } from 'zod';
import type { Job } from './engine.ts';
import { grammarFor } from './grammar.ts';

const text = z.union([
  z.string(),
  z
    .array(z.object({ type: z.literal('text'), text: z.string() }))
    .transform((parts) => parts.map((part) => part.text).join('')),
]);

const role = z
  .enum(['system', 'developer', 'user', 'assistant'])
  .transform((name) => (name === 'developer' ? 'system' : name));

const chatRequest = z.object({
  messages: z.array(z.object({ role, content: text })).min(1),
  temperature: z.number().min(0).max(2).nullish(),
  max_tokens: z.int().positive().nullish(),
  max_completion_tokens: z.int().positive().nullish(),
  seed: z.int().nonnegative().nullish(),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
  response_format: z
    .discriminatedUnion('type', [
      z.object({ type: z.enum(['text', 'json_object']) }),
      z.object({ type: z.literal('json_schema'), json_schema: z.object({ schema: z.looseObject({}) }) }),
    ])
    .nullish(),
});

export interface ChatRequest {
  job: Job;
  stream: boolean;
  includeUsage: boolean;
}

/** Throws an error that names the field at fault. Parameters that are not listed here are ignored. */
export function parseChatRequest(json: unknown): ChatRequest {
  const { data: body, error } = chatRequest.safeParse(json);
  if (!body) throw new Error(z.prettifyError(error));
  const format = body.response_format;
  let grammar: string | undefined;
  if (format?.type === 'json_schema') grammar = grammarFor(format.json_schema.schema);
  if (format?.type === 'json_object') grammar = grammarFor({ type: 'object' });
  return {
    job: {
      messages: body.messages,
      grammar,
      temperature: body.temperature ?? 0.7,
      maxTokens: body.max_completion_tokens ?? body.max_tokens ?? undefined,
      seed: body.seed ?? undefined,
    },
    stream: body.stream ?? false,
    includeUsage: body.stream_options?.include_usage ?? false,
  };
}
