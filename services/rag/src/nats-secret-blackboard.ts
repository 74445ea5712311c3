import { connectNats, type NatsOptions, PrivateStream } from '@openmic/nats';
import { SecretNote } from '@openmic/protocol';
import type { NoteKey, SecretBlackboard } from './secret-blackboard.ts';

/** Notes in the private stream, on a connection of its own to the private account. */
export class NatsSecretBlackboard implements SecretBlackboard, AsyncDisposable {
  readonly #stream: PrivateStream;
  readonly #connection: AsyncDisposable;

  private constructor(stream: PrivateStream, connection: AsyncDisposable) {
    this.#stream = stream;
    this.#connection = connection;
  }

  /** Takes the options of `rag`'s own connection. A `user` that is given gets `-private` appended. */
  static async open(options: NatsOptions): Promise<NatsSecretBlackboard> {
    const connection = await connectNats({ ...options, account: 'private' });
    try {
      return new NatsSecretBlackboard(await PrivateStream.open(connection), connection);
    } catch (error) {
      await connection[Symbol.asyncDispose]();
      throw error;
    }
  }

  post(key: NoteKey, note: SecretNote, signal?: AbortSignal): Promise<void> {
    return this.#stream.put(key, SecretNote.encode(note).finish(), signal);
  }

  async read(key: NoteKey, signal?: AbortSignal): Promise<SecretNote | undefined> {
    const bytes = await this.#stream.get(key, signal);
    return bytes && SecretNote.decode(bytes);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#connection[Symbol.asyncDispose]();
  }
}
