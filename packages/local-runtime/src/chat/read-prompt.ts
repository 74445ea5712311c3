import type { LlamaContextSequence, Token } from 'node-llama-cpp';

const [smallestStep, largestStep] = [16, 512];
const stepMs = 2000;

/**
 * Brings the cache to exactly these tokens, keeping the longest prefix that it already holds, and returns the
 * length of that prefix. Reading goes in steps of about two seconds, since a step cannot be interrupted.
 */
export async function readPrompt(
  sequence: LlamaContextSequence,
  tokens: Token[],
  signal: AbortSignal,
): Promise<number> {
  const readBefore = sequence.tokenMeter.usedInputTokens;
  await sequence.adaptStateToTokens(tokens, false);
  // A recurrent model cannot forget a suffix, and reads the shared part again.
  const reread = sequence.tokenMeter.usedInputTokens - readBefore;
  const kept = Math.max(0, sequence.nextTokenIndex - reread);
  let step = smallestStep;
  while (sequence.nextTokenIndex < tokens.length) {
    signal.throwIfAborted();
    const startedAt = performance.now();
    const start = sequence.nextTokenIndex;
    await sequence.evaluateWithoutGeneratingNewTokens(tokens.slice(start, start + step));
    const fitting = (step * stepMs) / (performance.now() - startedAt);
    step = Math.min(largestStep, Math.max(1, Math.floor(fitting / smallestStep)) * smallestStep);
  }
  return kept;
}
