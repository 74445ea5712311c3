import type { Role } from '@openmic/protocol';
import type { Connection } from './connection.ts';

/** A role's turns that no worker has taken, and those taken and not yet acknowledged. It needs the manager's connection. */
export async function queueDepth(
  connection: Connection,
  role: Role,
): Promise<{ waiting: number; working: number }> {
  const { admin, names } = connection;
  const queue = await connection.ask(() => admin.consumers.info(names.turnStream(role), role));
  return { waiting: queue.num_pending, working: queue.num_ack_pending };
}

export async function countDeadLetters(connection: Connection): Promise<number> {
  const { admin, names } = connection;
  return (await connection.ask(() => admin.streams.info(names.deadStream))).state.messages;
}
