import { headers, type Msg } from '@nats-io/transport-node';
import { OpenMicError } from '@openmic/errors';
import { type CorpusCalls, isCorpusCall } from '@openmic/protocol';
import type { Connection } from '../connection.ts';
import { Lane } from './lane.ts';
import { listen } from './listen.ts';
import {
  assertFits,
  codecsOf,
  encodeFailure,
  outcomeHeader,
  outcomeSubject,
  type StartedModel,
} from './wire.ts';

export interface ServedCorpus {
  corpus: CorpusCalls;
  embeddingModel: string;
  /** The latest first. This replica's own is among them. */
  startedModels: (signal: AbortSignal) => Promise<StartedModel[]>;
  /** Hidden from the errors that the manager gets. */
  secrets: readonly string[];
  /** How often a broker that refuses corpus calls is asked again. 30 s by default. */
  retryMs?: number | undefined;
}

/** For a call whose manager has died, which nobody calls off. */
const longestCallMs = 900_000;

/** Answers the managers' corpus calls. Disposing hands those in hand back, to be repeated at another replica. */
export async function serveCorpus(connection: Connection, served: ServedCorpus): Promise<AsyncDisposable> {
  const { client, names } = connection;
  const { corpus, embeddingModel, startedModels, secrets, retryMs = 30_000 } = served;
  const inHand = new Map<string, { stop: AbortController; done: Promise<void> }>();
  const stopping = new AbortController();
  // One batch is embedded at a time, which leaves the model to shows' turns, and no search waits behind an import.
  const [embedding, others] = [new Lane(1), new Lane(4)];

  async function answer(name: string, payload: Uint8Array, signal: AbortSignal): Promise<Uint8Array> {
    signal.throwIfAborted();
    if (name === 'ping') return new Uint8Array();
    if (name === 'models') return Buffer.from(JSON.stringify(await startedModels(signal)));
    if (!isCorpusCall(name))
      throw new OpenMicError('unknown-call', 'This rag replica does not know the call.', {
        hint: 'Upgrade it.',
      });
    const [requests, responses] = codecsOf(name);
    const lane = name === 'addJokes' || name === 'reembedJokes' ? embedding : others;
    const response = await lane.run<unknown>(() => {
      signal.throwIfAborted();
      return corpus[name](requests.decode(payload) as never, signal);
    });
    const bytes = responses.encode(response).finish();
    assertFits('answer', bytes, connection.payloadLimit());
    return bytes;
  }

  async function handle({ subject, data }: Msg, reply: string, stop: AbortSignal): Promise<void> {
    const signal = AbortSignal.any([stop, stopping.signal, AbortSignal.timeout(longestCallMs)]);
    const to = outcomeSubject(reply);
    client.publish(reply);
    using _beating = setInterval(() => connection.isUp() && client.publish(to), connection.timeoutMs / 4);
    const head = headers();
    head.set(outcomeHeader, 'done');
    const bytes = await answer(subject.slice(subject.lastIndexOf('.') + 1), data, signal).catch(
      (error: unknown) => {
        head.set(outcomeHeader, 'failed');
        return encodeFailure(signal.aborted ? signal.reason : error, secrets);
      },
    );
    if (!stop.aborted) client.publish(to, bytes, { headers: head });
  }

  function receive(message: Msg): void {
    const { reply } = message;
    // Another service can have the broker send a reply here, but not with a manager's subject to answer on.
    if (!reply?.startsWith(`${names.corpusInbox}.`)) return;
    const stop = new AbortController();
    const done = handle(message, reply, stop.signal)
      .catch((error: unknown) => connection.onFault(error))
      .finally(() => inHand.delete(reply));
    inHand.set(reply, { stop, done });
  }

  const listening = await listen(
    connection,
    [
      {
        subject: names.corpusCancelSubject,
        receive: (message) => inHand.get(message.string())?.stop.abort(),
      },
      { subject: names.corpusSubject('*', embeddingModel), queue: 'rag', receive },
      { subject: names.corpusSubject('*'), queue: 'rag', receive },
    ],
    retryMs,
  );
  return {
    async [Symbol.asyncDispose]() {
      listening[Symbol.dispose]();
      stopping.abort(
        new OpenMicError('rag-stopping', 'The rag replica is shutting down.', { retryable: true }),
      );
      await connection.ask(() => client.flush()).catch(() => undefined);
      await Promise.all([...inHand.values()].map(({ done }) => done));
    },
  };
}
