import { providerOf, sharedByEndpoint } from '../endpoint.ts';
import type { Endpoint, Provider, Server } from '../endpoint.ts';
import type { RejectedRequest } from '../http/faults.ts';
import type { Message } from './question.ts';
import type { WireSchema } from './wire-schema.ts';

/** A way in which an endpoint departs from the ideal request. Quirks are only added, so parallel lessons agree. */
export type Quirk =
  | 'no-json-schema'
  | 'no-json-object'
  | 'no-temperature'
  | 'no-max-tokens'
  | 'no-max-completion-tokens'
  | 'no-stream'
  | 'no-stream-options'
  | 'no-thinking-switch'
  | 'alternating-roles'
  | 'reasons';

export interface Prompt {
  name: string;
  messages: Message[];
  schema: WireSchema;
  temperature: number;
  maxTokens: number;
}

const reasoningAllowance = 8000;

const thinkingOff: Record<Provider, object> = {
  openai: { reasoning_effort: 'none' },
  deepseek: { thinking: { type: 'disabled' } },
  dashscope: { enable_thinking: false },
  ollama: { reasoning_effort: 'none' },
  'ollama-cloud': { reasoning_effort: 'none' },
  other: { chat_template_kwargs: { enable_thinking: false } },
};

/** What a rejection may mention, and the quirks to assume for it, mildest first. */
const remedies: [RegExp, Quirk[]][] = [
  [/stream_options|include_usage/i, ['no-stream-options']],
  [
    /response[_ ]format|json[_ ]?(schema|object|mode)|\bschema\b|grammar|guided|structured/i,
    ['no-json-schema', 'no-json-object'],
  ],
  [/thinking|reasoning[_. ]effort|chat_template_kwargs|think value/i, ['no-thinking-switch']],
  [/temperature/i, ['no-temperature']],
  [/max_(completion_|new_|output_)?tokens/i, ['no-max-tokens', 'no-max-completion-tokens']],
  [/must alternate|successive (user|assistant)/i, ['alternating-roles']],
  [/\bstream(ing)?\b/i, ['no-stream']],
];

const guesses: Quirk[] = ['no-json-schema', 'no-thinking-switch', 'no-stream-options', 'no-json-object'];

export const quirksOf = sharedByEndpoint((server) => new Set(knownQuirks(server)));

function knownQuirks(server: Server): Quirk[] {
  const provider = providerOf(server);
  if (provider === 'deepseek' || provider === 'dashscope' || provider === 'ollama-cloud') {
    return ['no-json-schema'];
  }
  if (provider !== 'openai') return [];
  const model = server.model ?? '';
  if (/^(o\d|gpt-5(-|$))/.test(model))
    return ['no-max-tokens', 'no-temperature', 'no-thinking-switch', 'reasons'];
  return /^(ft:)?(gpt-[34]|chatgpt)/.test(model) ? ['no-thinking-switch'] : ['no-max-tokens'];
}

/** The quirk that would explain a rejection. It is `certain` when the server named the parameter. */
export function diagnose(
  rejection: RejectedRequest,
  sent: ReadonlySet<Quirk>,
): { quirk: Quirk; certain: boolean } | undefined {
  const untried = (quirk: Quirk): boolean => !sent.has(quirk);
  const named = remedies.flatMap(([pattern, quirks]) => (rejection.mentions(pattern) ? quirks : []));
  const quirk = (named.length > 0 ? named : guesses).find(untried);
  return quirk && { quirk, certain: named.length > 0 };
}

export function requestBody(endpoint: Endpoint, quirks: ReadonlySet<Quirk>, prompt: Prompt): object {
  const provider = providerOf(endpoint);
  const lacks = (quirk: Quirk): boolean => !quirks.has(quirk);
  const limit = prompt.maxTokens + (quirks.has('reasons') ? reasoningAllowance : 0);
  return {
    model: endpoint.model,
    messages: lacks('alternating-roles') ? prompt.messages : mergeNeighbours(prompt.messages),
    stream: lacks('no-stream'),
    ...(lacks('no-stream') && lacks('no-stream-options') && { stream_options: { include_usage: true } }),
    ...(lacks('no-temperature') && { temperature: prompt.temperature }),
    ...(lacks('no-max-tokens')
      ? { max_tokens: limit }
      : lacks('no-max-completion-tokens') && { max_completion_tokens: limit }),
    ...(lacks('no-json-schema')
      ? { response_format: { type: 'json_schema', json_schema: { name: prompt.name, ...prompt.schema } } }
      : lacks('no-json-object') && { response_format: { type: 'json_object' } }),
    ...(lacks('no-thinking-switch') && thinkingOff[provider]),
  };
}

function mergeNeighbours(messages: Message[]): Message[] {
  const merged: Message[] = [];
  for (const message of messages) {
    const previous = merged.at(-1);
    if (previous?.role === message.role) previous.content += `\n\n${message.content}`;
    else merged.push({ ...message });
  }
  return merged;
}
