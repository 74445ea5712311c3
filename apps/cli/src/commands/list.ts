import { badInput } from '@openmic/errors';
import type { Context, Result } from '../context.ts';
import { Home } from '../embedded/home.ts';
import type { Summary } from '../output/describe-show.ts';
import { clock, shorten, table } from '../terminal/format.ts';

const pageSize = 100;

export async function run(
  { settings, terminal }: Context,
  _: string,
  flags: { limit?: string },
): Promise<Result> {
  if (flags.limit !== undefined && !/^[1-9]\d*$/.test(flags.limit)) {
    throw badInput(`--limit must be a whole number from 1, not ${JSON.stringify(flags.limit)}.`);
  }
  const limit = Number(flags.limit ?? Number.POSITIVE_INFINITY);
  using home = await Home.open(settings.home);

  const summaries: Summary[] = [];
  let after: string | undefined;
  do {
    const page = await home.blackboard.list({ limit: Math.min(pageSize, limit - summaries.length), after });
    for (const { message, hint } of page.unreadable) terminal.say(`Warning: ${message} ${hint}`);
    for (const show of page.shows) summaries.push(await home.summarise(show));
    after = page.next;
  } while (after !== undefined && summaries.length < limit);

  const rows = summaries.map(({ id, status, createdAt, seconds, topic }) => [
    id,
    status,
    new Date(createdAt).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' }),
    seconds > 0 ? clock(seconds) : '',
    shorten(topic, 24),
  ]);
  const text =
    rows.length > 0
      ? table([['ID', 'STATUS', 'CREATED', 'LENGTH', 'TOPIC'], ...rows])
      : 'No shows yet. Try: openmic make "租房"';
  return { json: summaries, text };
}
