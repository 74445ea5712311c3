import { readListLimit } from '../arguments.ts';
import type { Context, Result } from '../context.ts';
import type { Summary } from '../output/describe-show.ts';
import { clock, localTime, shorten, table } from '../terminal/format.ts';
import { openVenue } from '../venue.ts';

const pageSize = 100;

export async function run(context: Context, _: string, flags: { limit?: string }): Promise<Result> {
  const limit = readListLimit(flags.limit);
  using venue = await openVenue(context);

  const summaries: Summary[] = [];
  let after: string | undefined;
  do {
    const page = await venue.list({ limit: Math.min(pageSize, limit - summaries.length), after });
    for (const { message, hint } of page.unreadable) context.terminal.say(`Warning: ${message} ${hint}`);
    for (const show of page.shows) summaries.push(await venue.summarise(show));
    after = page.next;
  } while (after !== undefined && summaries.length < limit);

  const rows = summaries.map(({ id, status, createdAt, seconds, topic }) => [
    id,
    status,
    localTime(createdAt),
    seconds > 0 ? clock(seconds) : '',
    shorten(topic, 24),
  ]);
  const text =
    rows.length > 0
      ? table([['ID', 'STATUS', 'CREATED', 'LENGTH', 'TOPIC'], ...rows])
      : 'No shows yet. Try: openmic make "租房"';
  return { json: summaries, text };
}
