import type { z } from 'zod';

export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface CallUsage {
  model: string;
  inputTokens: number;
  /** The part of the input that the server had already read. */
  cachedTokens: number;
  outputTokens: number;
  /** The server gave no counts, so they come from the length of the text. */
  estimated: boolean;
  milliseconds: number;
}

export interface Question<T> {
  /** The schema's name, such as `outline`. */
  name: string;
  /** The prompt must describe the reply's shape and contain the word "json": not every model sees the schema. */
  messages: Message[];
  schema: z.ZodType<T>;
  temperature: number;
  maxTokens: number;
  /** Returns a problem, in Chinese, with which the model is asked again. */
  check?: (reply: T, attempt: { last: boolean }) => string | undefined;
  signal?: AbortSignal;
  /** Runs before every request. What it throws ends the question, and passes through unchanged. */
  onAttempt?: () => void;
  /** The reply as it streams, without reasoning. After `onRetry` it starts again. */
  onText?: (delta: string) => void;
  /** Runs after every request that spent tokens, failed ones too. */
  onUsage?: (usage: CallUsage) => void;
  /** The reason is in English, and holds no text of the prompt or the reply. */
  onRetry?: (reason: string) => void;
}

export interface ChatModel {
  /** Resolves only with a reply that passed the schema and the check. */
  ask<T>(question: Question<T>): Promise<T>;
}
