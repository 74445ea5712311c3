import type { DeadLetter } from '@openmic/protocol';
import { readListLimit } from '../arguments.ts';
import type { Context, Result } from '../context.ts';
import { connect } from '../remote/connect.ts';
import { localTime, table } from '../terminal/format.ts';

const pageSize = 100;

export async function list(context: Context, _: string, flags: { limit?: string }): Promise<Result> {
  const limit = readListLimit(flags.limit);
  using client = await connect(context);
  const letters: Description[] = [];
  let after: string | undefined;
  do {
    const page = await client.listDeadLetters({
      limit: Math.min(pageSize, limit - letters.length),
      after,
      signal: context.signal,
    });
    letters.push(...page.letters.map(describe));
    after = page.next;
  } while (after !== undefined && letters.length < limit);

  const rows = letters.map(({ id, at, kind, role, showId, reason }) => [
    id,
    localTime(at),
    kind,
    role,
    showId,
    reason,
  ]);
  const text =
    rows.length > 0 ? table([['ID', 'TIME', 'KIND', 'ROLE', 'SHOW', 'REASON'], ...rows]) : 'No dead letters.';
  return { json: letters, text };
}

export async function retry(context: Context, id: string): Promise<Result> {
  using client = await connect(context);
  await client.retryDeadLetter(id);
  return { json: { id, retried: true }, text: `Dead letter ${id} is sent again.` };
}

export async function discard(context: Context, id: string): Promise<Result> {
  using client = await connect(context);
  await client.discardDeadLetter(id);
  return { json: { id, discarded: true }, text: `Dead letter ${id} is discarded.` };
}

type Description = Omit<DeadLetter, 'payload' | 'atMs' | 'kind' | 'cause'> &
  Record<'at' | 'kind' | 'cause', string>;

function describe(letter: DeadLetter): Description {
  const { id, atMs, kind, cause, reason, role, showId, turnId, attempt, bytes } = letter;
  const word = (name: string): string =>
    name
      .replace(/^DEAD_LETTER_[A-Z]+_/, '')
      .replaceAll('_', '-')
      .toLowerCase();
  const at = new Date(atMs).toISOString();
  return { id, at, kind: word(kind), cause: word(cause), reason, role, showId, turnId, attempt, bytes };
}
