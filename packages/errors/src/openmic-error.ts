export interface OpenMicErrorOptions {
  /** The way out, as one sentence. */
  hint?: string;
  /** Whether the same request may succeed later. */
  retryable?: boolean;
  retryAfterMs?: number;
  cause?: unknown;
}

/** A failure that a user can act on. `code` is stable and kebab-case; the message names the cause. */
export class OpenMicError extends Error {
  override readonly name: string = 'OpenMicError';
  readonly code: string;
  readonly hint: string | undefined;
  readonly retryable: boolean;
  readonly retryAfterMs: number | undefined;

  constructor(code: string, message: string, options: OpenMicErrorOptions = {}) {
    super(message, { cause: options.cause });
    this.code = code;
    this.hint = options.hint;
    this.retryable = options.retryable ?? false;
    this.retryAfterMs = options.retryAfterMs;
  }
}

/** The user's own input or usage is at fault. The command line exits with 2. */
export function badInput(message: string, hint?: string): OpenMicError {
  return new OpenMicError('bad-input', message, { hint });
}

export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
