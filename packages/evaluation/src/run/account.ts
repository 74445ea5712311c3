import { sum } from 'simple-statistics';
import type { CallUsage, ChatModel, Question } from '@openmic/model-client';
import type { RunFolder } from './run-folder.ts';

interface Call extends CallUsage {
  question: string;
  charactersRead: number;
  charactersWritten: number;
}

export interface Cost {
  models: string[];
  calls: number;
  charactersRead: number;
  charactersWritten: number;
  tokensRead: number;
  tokensWritten: number;
  /** An endpoint gave no token counts. Characters are always counted. */
  tokensEstimated: boolean;
}

/** The model calls of one contestant or one judge, failed ones too, over all the runs of a folder. */
export class Account {
  readonly #folder: RunFolder;
  readonly #name: string;

  constructor(folder: RunFolder, name: string) {
    this.#folder = folder;
    this.#name = name;
  }

  /** Until a call has been paid for the set-up may still change, so that a mistyped model can be put right. */
  async pin(setup: object, whose: string): Promise<void> {
    const name = `${this.#name}/setup.json`;
    if ((await this.cost()).calls === 0) await this.#folder.save(name, setup);
    else await this.#folder.pin(name, setup, whose);
  }

  /** The model is opened at the first question, so a finished run needs none. */
  meter(open: () => Promise<ChatModel>, signal?: AbortSignal): ChatModel {
    return { ask: async (question) => this.#ask(await open(), { ...(signal && { signal }), ...question }) };
  }

  async cost(): Promise<Cost> {
    const calls = await this.#folder.records<Call>(`${this.#name}/calls.jsonl`);
    const total = (amount: (call: Call) => number): number => sum(calls.map(amount));
    return {
      models: [...new Set(calls.map(({ model }) => model))],
      calls: calls.length,
      charactersRead: total((call) => call.charactersRead),
      charactersWritten: total((call) => call.charactersWritten),
      tokensRead: total((call) => call.inputTokens),
      tokensWritten: total((call) => call.outputTokens),
      tokensEstimated: calls.some(({ estimated }) => estimated),
    };
  }

  async #ask<T>(model: ChatModel, question: Question<T>): Promise<T> {
    const charactersRead = sum(question.messages.map(({ content }) => Array.from(content).length));
    const saving: Promise<void>[] = [];
    let written = '';
    try {
      return await model.ask({
        ...question,
        onText: (delta) => {
          written += delta;
          question.onText?.(delta);
        },
        onUsage: (usage) => {
          const charactersWritten = Array.from(written).length;
          written = '';
          const call: Call = { question: question.name, ...usage, charactersRead, charactersWritten };
          const saved = this.#folder.append(`${this.#name}/calls.jsonl`, call);
          saved.catch(() => undefined);
          saving.push(saved);
          question.onUsage?.(usage);
        },
      });
    } finally {
      await Promise.all(saving);
    }
  }
}
