import { randomUUID } from 'node:crypto';
import { addAbortListener } from 'node:events';
import { PermissionViolationError, RequestError, TimeoutError } from '@nats-io/transport-node';
import { OpenMicError } from '@openmic/errors';
import type { Connection } from '../connection.ts';
import {
  assertFits,
  type CallName,
  decodeFailure,
  outcomeHeader,
  outcomeSubject,
  outdatedPermissions,
} from './wire.ts';

export interface Question {
  name: CallName;
  payload?: Uint8Array;
  /** Only a replica with this embedding model may answer. */
  model?: string | undefined;
}

/** It waits as long as the replica shows signs of life, and tells the replica when it no longer waits. */
export async function askRag(
  connection: Connection,
  question: Question,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const { client, names } = connection;
  const { name, model, payload = new Uint8Array() } = question;
  signal.throwIfAborted();
  assertFits('request', payload, connection.payloadLimit());
  const reply = `${names.corpusInbox}.${randomUUID()}`;
  // A local model may hold a replica's only thread for seconds.
  const silenceMs = 3 * connection.timeoutMs;

  using stack = new DisposableStack();
  const { promise, resolve, reject } = Promise.withResolvers<{ failed: boolean; data: Uint8Array }>();
  const ending = connection.ask(() => {
    const silence = stack.adopt(
      setTimeout(() => reject(silent()), silenceMs),
      clearTimeout,
    );
    const subscription = client.subscribe(outcomeSubject(reply), {
      callback(error, message) {
        const outcome = error ? undefined : message.headers?.get(outcomeHeader);
        if (outcome) resolve({ failed: outcome === 'failed', data: message.data });
        else silence.refresh();
      },
    });
    stack.defer(() => subscription.unsubscribe());
    stack.use(addAbortListener(signal, () => reject(signal.reason)));
    client
      .request(names.corpusSubject(name, model), payload, { noMux: true, reply, timeout: silenceMs })
      .catch((error: unknown) => reject(explain(error, model)));
    return promise;
  });

  const { failed, data } = await ending.catch((error: unknown) => {
    const mayBeTaken = signal.aborted || (error instanceof OpenMicError && error.code === 'rag-silent');
    if (mayBeTaken && connection.isUp()) client.publish(names.corpusCancelSubject, reply);
    signal.throwIfAborted();
    throw error;
  });
  if (failed) throw decodeFailure(data);
  return data;
}

function explain(error: unknown, model: string | undefined): unknown {
  if (error instanceof TimeoutError) return silent();
  if (!(error instanceof RequestError)) return error;
  if (error.cause instanceof PermissionViolationError) return outdatedPermissions();
  if (!error.isNoResponders()) return error;
  const which = model === undefined ? '' : ` with the embedding model ${model}`;
  return new OpenMicError('no-rag', `No rag service${which} is taking corpus calls.`, {
    hint: 'Check that `openmic serve rag` runs, is of this release and has logged `ready`.',
    retryable: true,
  });
}

function silent(): OpenMicError {
  return new OpenMicError('rag-silent', 'The rag replica that had the call stopped answering.', {
    hint: 'See its log, and run the command again.',
    retryable: true,
  });
}
