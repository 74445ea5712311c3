import { OpenMicError } from '@openmic/errors';
import { providerOf } from '../endpoint.ts';
import type { Endpoint } from '../endpoint.ts';
import { RejectedRequest } from '../http/faults.ts';
import { createPatience } from '../http/patience.ts';
import type { Completion } from './complete.ts';
import { diagnose, quirksOf, requestBody } from './dialect.ts';
import type { Prompt, Quirk } from './dialect.ts';
import { judgeReply } from './judge-reply.ts';
import type { Flaw } from './judge-reply.ts';
import { observedCompletion } from './observed-completion.ts';
import type { ChatModel, Question } from './question.ts';
import { ReplyError } from './reply-error.ts';
import { toWireSchema } from './wire-schema.ts';

const mostAttempts = 3;

export function createChatModel(endpoint: Endpoint): ChatModel {
  return { ask: (question) => ask(endpoint, question) };
}

async function ask<T>(endpoint: Endpoint, question: Question<T>): Promise<T> {
  const { name, messages, temperature, maxTokens } = question;
  const waitOut = createPatience(question);
  let prompt: Prompt = { name, messages, temperature, maxTokens, schema: toWireSchema(question.schema) };
  const root = prompt.schema.schema.type === 'array' ? 'array' : 'object';
  for (let attempt = 1; ; attempt++) {
    const last = attempt === mostAttempts;
    const completion = await obtain(endpoint, prompt, question, waitOut);
    const verdict = judgeReply(question, completion, { root, last });
    if ('value' in verdict) return verdict.value;
    if (last) throw new ReplyError(giveUp(endpoint, name, verdict.flaw), completion);
    question.onRetry?.(verdict.flaw.reason);
    prompt = corrected(prompt, verdict.flaw);
  }
}

/** Sends the prompt until a reply arrives: reworded for a server that rejects it, later after a temporary fault. */
async function obtain<T>(
  endpoint: Endpoint,
  prompt: Prompt,
  question: Question<T>,
  waitOut: (error: unknown) => Promise<void>,
): Promise<Completion> {
  const known = quirksOf(endpoint);
  // A guess is remembered only once it has worked, so one odd request cannot degrade the endpoint for good.
  const guessed = new Set<Quirk>();
  for (;;) {
    question.signal?.throwIfAborted();
    question.onAttempt?.();
    const sent = known.union(guessed);
    try {
      const completion = await observedCompletion(
        endpoint,
        requestBody(endpoint, sent, prompt),
        prompt,
        question,
      );
      for (const quirk of guessed) known.add(quirk);
      if (completion.reasoned) known.add('reasons');
      return completion;
    } catch (error) {
      const diagnosis = error instanceof RejectedRequest ? diagnose(error, sent) : undefined;
      if (!diagnosis) {
        await waitOut(error);
        continue;
      }
      (diagnosis.certain ? known : guessed).add(diagnosis.quirk);
      // OpenAI never shows reasoning as it streams, so room is left as soon as it cannot be switched off.
      if (diagnosis.quirk === 'no-thinking-switch' && providerOf(endpoint) === 'openai')
        guessed.add('reasons');
      question.onRetry?.(`the endpoint rejected the request; adapting it (${diagnosis.quirk})`);
    }
  }
}

/** Earlier messages stay as they are, so that the server's prompt cache still applies. */
function corrected(prompt: Prompt, flaw: Flaw): Prompt {
  const content = `上次的回复有问题：${flaw.correction}\n请重新输出完整的 json。`;
  return {
    ...prompt,
    messages: [...prompt.messages, { role: 'user', content }],
    temperature: Math.max(prompt.temperature, Math.min(1, Math.round(prompt.temperature * 100 + 20) / 100)),
    maxTokens: flaw.needsRoom ? Math.ceil(prompt.maxTokens * 1.5) : prompt.maxTokens,
  };
}

function giveUp(endpoint: Endpoint, name: string, { code, reason }: Flaw): OpenMicError {
  const message = `${endpoint.model} gave no usable "${name}" in ${mostAttempts} attempts: ${reason}.`;
  return code === 'empty-reply'
    ? new OpenMicError(code, message, {
        hint: 'The provider may be overloaded; try again later.',
        retryable: true,
      })
    : new OpenMicError(code, message, {
        hint: 'Try again, or choose a stronger model with `openmic setup`.',
      });
}
