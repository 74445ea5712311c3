import { describeError, OpenMicError, redact } from '@openmic/errors';
import { type CorpusCallName, corpusMessages } from '@openmic/protocol';

/**
 * A manager publishes a call with a reply subject of its own. One rag replica says there that it has taken the call,
 * and sends the rest to `outcomeSubject`: empty signs of life, and then one message with the outcome header.
 */
export const outcomeHeader = 'OpenMic-Outcome';

export function outcomeSubject(reply: string): string {
  return `${reply}.outcome`;
}

/** `models` gives a list of `StartedModel`, and `ping` nothing. */
export type CallName = CorpusCallName | 'models' | 'ping';

/** An embedding model that some rag replica has started with. */
export interface StartedModel {
  name: string;
  /** How many jokes lack its vector. */
  unembedded: number;
}

interface Codec {
  encode(message: unknown): { finish(): Uint8Array };
  decode(bytes: Uint8Array): unknown;
}

export function codecsOf(name: CorpusCallName): readonly [request: Codec, response: Codec] {
  return corpusMessages[name];
}

export function encodeFailure(error: unknown, secrets: readonly string[]): Uint8Array {
  const { code = 'internal', hint, retryable } = error instanceof OpenMicError ? error : {};
  const shown = (text: string): string => redact(text, secrets).slice(0, 2000);
  const message = shown(describeError(error));
  return Buffer.from(JSON.stringify({ code, message, hint: hint && shown(hint), retryable }));
}

export function decodeFailure(bytes: Uint8Array): OpenMicError {
  const { code, message, ...options } = JSON.parse(Buffer.from(bytes).toString()) as OpenMicError;
  return new OpenMicError(code, message, options);
}

export function assertFits(what: 'request' | 'answer', { length }: Uint8Array, limit: number): void {
  if (length <= limit) return;
  throw new OpenMicError(
    'oversized',
    `The ${what} has ${length} bytes, and a message may have at most ${limit}.`,
    {
      hint: "Send or ask for fewer jokes at once, or raise the broker's max_payload to 1 MiB.",
    },
  );
}

const regenerateHint =
  "Regenerate the NATS configuration with this release's permissions, and reload or restart the broker.";

export function outdatedPermissions(): OpenMicError {
  const message = "The broker's permissions do not allow corpus calls. Shows are not affected.";
  return new OpenMicError('nats-outdated', message, { hint: regenerateHint });
}
