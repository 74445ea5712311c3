import type { SecretNote } from '@openmic/protocol';

/** Each attempt has its own note, because a superseded one may run on for a while beside its successor. */
export interface NoteKey {
  turnId: string;
  attempt: number;
}

/** Where the retriever, the scorer and the selector talk. Nothing outside `rag` is given a way to read it. */
export interface SecretBlackboard {
  post(key: NoteKey, note: SecretNote, signal?: AbortSignal): Promise<void>;
  /** The attempt's latest note, unless it has been forgotten. */
  read(key: NoteKey, signal?: AbortSignal): Promise<SecretNote | undefined>;
}

const notesKept = 100;

export class MemorySecretBlackboard implements SecretBlackboard {
  readonly #notes = new Map<string, SecretNote>();

  async post({ turnId, attempt }: NoteKey, note: SecretNote): Promise<void> {
    this.#notes.set(`${turnId} ${attempt}`, structuredClone(note));
    const [oldest] = this.#notes.keys();
    if (oldest !== undefined && this.#notes.size > notesKept) this.#notes.delete(oldest);
  }

  async read({ turnId, attempt }: NoteKey): Promise<SecretNote | undefined> {
    return structuredClone(this.#notes.get(`${turnId} ${attempt}`));
  }
}
