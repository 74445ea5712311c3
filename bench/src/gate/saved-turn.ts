import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { TurnContext } from '@openmic/actor';
import { writeWhole } from '@openmic/artifacts';
import type { ChatModel } from '@openmic/model-client';

/** A turn that keeps each reply under its model and prompt, so that a second run asks only what is new. */
export function savedTurn(
  chat: ChatModel,
  folder: string,
  model: string,
  signal: AbortSignal = new AbortController().signal,
): TurnContext {
  return {
    showId: 'gate',
    turnId: 'gate',
    attempt: 1,
    signal,
    reportFraction: () => undefined,
    async ask(question) {
      const path = join(folder, `${hash('sha256', JSON.stringify([model, question.messages]))}.json`);
      const saved = await readFile(path, 'utf8')
        .then((text) => question.schema.parse(JSON.parse(text)))
        .catch(() => undefined);
      if (saved !== undefined) return saved;
      const reply = await chat.ask({ ...question, signal });
      await writeWhole(path, JSON.stringify(reply));
      return reply;
    },
  };
}
