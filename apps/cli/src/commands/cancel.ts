import { Status } from '@openmic/protocol';
import type { Context, Result } from '../context.ts';
import { summarise } from '../output/describe-show.ts';
import { openVenue } from '../venue.ts';

export async function run(context: Context, id: string): Promise<Result> {
  using venue = await openVenue(context);
  const show = await venue.cancel(id);
  const summary = summarise(show);
  const text =
    show.status === Status.CANCELLED
      ? `Show ${id} is cancelled. Go on with: openmic resume ${id}`
      : `Show ${id} had already ended: ${summary.status}.`;
  return { json: summary, text };
}
