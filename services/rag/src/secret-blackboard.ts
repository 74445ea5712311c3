import type { SecretNote } from '@openmic/protocol';

/** Where the retriever, the scorer and the selector talk. Nothing outside `rag` is given a way to read it. */
export interface SecretBlackboard {
  post(turnId: string, note: SecretNote): Promise<void>;
  /** The turn's latest note. */
  read(turnId: string): Promise<SecretNote | undefined>;
}

const turnsKept = 100;

export class MemorySecretBlackboard implements SecretBlackboard {
  readonly #notes = new Map<string, SecretNote>();

  async post(turnId: string, note: SecretNote): Promise<void> {
    this.#notes.set(turnId, structuredClone(note));
    const [oldest] = this.#notes.keys();
    if (oldest !== undefined && this.#notes.size > turnsKept) this.#notes.delete(oldest);
  }

  async read(turnId: string): Promise<SecretNote | undefined> {
    return structuredClone(this.#notes.get(turnId));
  }
}
