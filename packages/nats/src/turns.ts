import { headers } from '@nats-io/transport-node';
import { DeadLetterCause, DeadLetterKind, type Role, roleOf, Turn } from '@openmic/protocol';
import type { Connection } from './connection.ts';
import { tooLarge, trySetAside } from './set-aside.ts';

/** On a turn that travels without its fields: the size that it had with them. */
export const oversizedHeader = 'OpenMic-Oversized';

/** An oversized turn is queued without its fields, so that a worker fails it and the show says why. */
export async function sendTurn(connection: Connection, turn: Turn): Promise<void> {
  const role = roleOf(turn.task);
  const head = headers();
  let payload = Turn.encode(turn).finish();
  if (payload.length > connection.payloadLimit()) {
    await trySetAside(connection, payload, {
      ...turn,
      cause: DeadLetterCause.OVERSIZED,
      reason: tooLarge('turn', payload.length, connection.payloadLimit()).message,
      kind: DeadLetterKind.TURN,
      role,
    });
    head.set(oversizedHeader, String(payload.length));
    payload = Turn.encode({ ...turn, fields: undefined }).finish();
  }
  const subject = connection.names.turnSubject(role, turn);
  await connection.ask(() => connection.jetstream.publish(subject, payload, { headers: head }));
}

/** Nothing unless the bytes are a turn for this role. */
export function readTurn(bytes: Uint8Array, role: Role): Turn | undefined {
  try {
    const turn = Turn.decode(bytes);
    return roleOf(turn.task) === role && turn.showId !== '' && turn.turnId !== '' ? turn : undefined;
  } catch {
    return undefined;
  }
}
