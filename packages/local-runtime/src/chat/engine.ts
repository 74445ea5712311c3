import type { Message } from '@openmic/model-client';

export interface Job {
  messages: Message[];
  /** GBNF. With none, the reply is free text. */
  grammar: string | undefined;
  temperature: number;
  maxTokens: number | undefined;
  seed: number | undefined;
}

export interface Outcome {
  finishReason: 'stop' | 'length';
  promptTokens: number;
  /** The part of the prompt that was not read again. */
  cachedTokens: number;
  completionTokens: number;
}

/** Writes the reply, in whole characters. Only one may run at a time. */
export type Run = (onText: (text: string) => void, signal: AbortSignal) => Promise<Outcome>;

export interface Engine {
  /** Throws if the job can never run. It does not touch the model's state, so it need not wait its turn. */
  prepare(job: Job): Promise<Run>;
}
