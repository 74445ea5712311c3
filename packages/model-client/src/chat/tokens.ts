import type { Message } from './question.ts';

const tokensPerMessage = 4;

/** Between what tokenizers made for Chinese (0.6 a character) and the others (over 1) would count. */
export function estimateTokens(text: string): number {
  const ascii = text.replaceAll(/\P{ASCII}/gu, '').length;
  return Math.ceil((text.length - ascii) * 0.8 + ascii / 4);
}

export function estimatePromptTokens(messages: Message[]): number {
  return messages.reduce((sum, { content }) => sum + estimateTokens(content) + tokensPerMessage, 0);
}

/**
 * Ollama drops what does not fit its context and says nothing. That shows as a count lower than any
 * tokenizer could reach, or as one that stops at a context size.
 */
export function looksTruncated(messages: Message[], promptTokens: number): boolean {
  const estimate = estimatePromptTokens(messages);
  if (estimate < 1500) return false;
  const atContextSize = [0, 1].some((spare) => Number.isInteger(Math.log2(promptTokens + spare)));
  return promptTokens < estimate / 2 || (atContextSize && promptTokens >= 2047 && estimate >= promptTokens);
}
