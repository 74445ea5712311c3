import type { CallUsage } from '@openmic/model-client';
import type { Role, Turn } from '@openmic/protocol';
import { count, inSpan, markFailed, SpanKind } from '@openmic/telemetry';
import type { Bus } from './bus.ts';

/** For a million tokens. */
export type Prices = Record<'input' | 'cached' | 'output', number>;

/** A series that first appears at 1 shows no increase, so an alert would miss the first event. */
export function startCountersAtZero(role: Role): void {
  if (role === 'render') return;
  countUsage(role, { inputTokens: 0, cachedTokens: 0, outputTokens: 0 });
  count('openmic.retries', { role, kind: 'model' }, 0);
}

export function countUsage(
  role: Role,
  usage: Pick<CallUsage, 'inputTokens' | 'cachedTokens' | 'outputTokens'>,
  prices: Prices = { input: 0, cached: 0, output: 0 },
): void {
  const { inputTokens: input, outputTokens: output } = usage;
  const cached = Math.min(usage.cachedTokens, input);
  for (const [type, tokens] of Object.entries({ input, cached, output }))
    count('openmic.tokens', { role, type }, tokens);
  const cost = (input - cached) * prices.input + cached * prices.cached + output * prices.output;
  count('openmic.cost', { role }, cost / 1e6);
}

/** The work on a claimed turn. Only such a turn is sure to get the span that this one goes under. */
export function inWorkSpan<Result extends { failure?: { code: string } | undefined } | undefined>(
  { turn, role, bus }: { turn: Turn; role: Role; bus: Bus },
  work: () => Promise<Result>,
): Promise<Result> {
  const { system, name } = bus.queueOf?.(role) ?? { system: 'in_process', name: role };
  const attributes = {
    'messaging.system': system,
    'messaging.operation.name': 'process',
    'messaging.operation.type': 'process',
    'messaging.destination.name': name,
    'messaging.consumer.group.name': role,
    'messaging.message.id': `${turn.turnId}.${turn.attempt}`,
    'messaging.message.conversation_id': turn.showId,
  };
  return inSpan(`process ${name}`, { kind: SpanKind.CONSUMER, attributes }, async (span) => {
    const result = await work();
    if (!result || result.failure) markFailed(span, result?.failure?.code ?? 'cancelled');
    return result;
  });
}
