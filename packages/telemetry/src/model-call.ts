import { type Attributes, SpanKind } from '@opentelemetry/api';
import { active } from './active.ts';
import { measure } from './metrics.ts';
import { currentScope } from './scope.ts';
import { errorTypeOf, inSpan } from './spans.ts';

export interface ModelRequest {
  operation: 'chat' | 'embeddings' | 'speech';
  provider: string;
  model: string;
  attributes?: Attributes;
}

export interface ModelCallNotes {
  set(attributes: Attributes): void;
  /** Kept only by opt-in. */
  messages(direction: 'input' | 'output', messages: readonly Said[]): void;
}

interface Said {
  role: string;
  content: string;
  finishReason?: string | undefined;
}

/** Its prompts and replies are the secret blackboard's candidates and scores. */
const secretRole = 'rag';

/** One request to a model, as a span and in the GenAI conventions' histogram. */
export async function inModelCall<T>(
  { operation, provider, model, attributes }: ModelRequest,
  work: (notes: ModelCallNotes) => Promise<T>,
): Promise<T> {
  const { role, showId } = currentScope() ?? {};
  const reveal = role && role !== secretRole ? active.tracing?.reveal : undefined;
  const named = {
    'gen_ai.operation.name': operation,
    'gen_ai.provider.name': provider,
    'gen_ai.request.model': model,
  };
  const labels: Attributes = { ...named, ...(role && { role }) };
  const startedAt = performance.now();
  try {
    return await inSpan(
      `${operation} ${model}`,
      { kind: SpanKind.CLIENT, attributes: { ...named, 'gen_ai.conversation.id': showId, ...attributes } },
      (span) =>
        work({
          set: (more) => void span.setAttributes(more),
          messages(direction, messages) {
            if (reveal && span.isRecording())
              span.setAttribute(`gen_ai.${direction}.messages`, toConvention(messages, reveal));
          },
        }),
    );
  } catch (error) {
    labels['error.type'] = errorTypeOf(error);
    throw error;
  } finally {
    measure('gen_ai.client.operation.duration', (performance.now() - startedAt) / 1000, labels);
  }
}

function toConvention(messages: readonly Said[], reveal: (text: string) => string): string {
  return JSON.stringify(
    messages.map(({ role, content, finishReason }) => ({
      role,
      parts: [{ type: 'text', content: reveal(content) }],
      finish_reason: finishReason,
    })),
  );
}
