import { createHash } from 'node:crypto';
import { OpenMicError } from '@openmic/errors';
import { DeadLetter, DeadLetterCause, type Failure } from '@openmic/protocol';
import type { Connection } from './connection.ts';

export type Grounds = Pick<DeadLetter, 'cause' | 'reason' | 'kind' | 'role'> &
  Partial<Pick<DeadLetter, 'showId' | 'turnId' | 'attempt'>>;

const longestId = 200;

/** Stores a dead letter. The same message for the same cause is stored once, unless `occasion` differs. */
export async function setAside(
  connection: Connection,
  message: Uint8Array,
  grounds: Grounds,
  occasion = '',
): Promise<void> {
  const { cause, reason, kind, role, showId, turnId, attempt } = grounds;
  const kept = cause !== DeadLetterCause.OVERSIZED && message.length <= connection.payloadLimit();
  const letter = DeadLetter.fromPartial({
    cause,
    reason,
    kind,
    role,
    showId: showId?.slice(0, longestId),
    turnId: turnId?.slice(0, longestId),
    attempt,
    bytes: message.length,
    payload: kept ? message : undefined,
  });
  const msgID = createHash('sha256').update(`${cause} ${role} ${occasion} `).update(message).digest('hex');
  const subject = connection.names.deadSubject(connection.service);
  const { duplicate } = await connection.ask(() =>
    connection.jetstream.publish(subject, DeadLetter.encode(letter).finish(), { msgID }),
  );
  if (!duplicate) connection.onFault(new OpenMicError('dead-letter', `A message was set aside. ${reason}`));
}

/** For a message whose sender is told of its fate anyway: the record must not stand in the way of that. */
export async function trySetAside(
  connection: Connection,
  message: Uint8Array,
  grounds: Grounds,
): Promise<void> {
  await setAside(connection, message, grounds).catch((error: unknown) => connection.onFault(error));
}

export function tooLarge(what: 'turn' | 'answer' | 'note', bytes: number, limit: number): Failure {
  return {
    code: 'oversized',
    message: `The ${what} has ${bytes} bytes, and a message may have at most ${limit}.`,
    hint: 'Ask for a shorter show, or shorten its notes and the jokes in the corpus.',
  };
}
