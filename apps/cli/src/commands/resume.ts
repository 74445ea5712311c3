import { readLimits } from '../arguments.ts';
import type { Context, Result } from '../context.ts';
import { runShow } from '../run-show.ts';
import { openVenue } from '../venue.ts';

export async function run(context: Context, id: string, flags: { out?: string }): Promise<Result> {
  using venue = await openVenue(context);
  const { renderOptions } = await venue.get(id);
  const start = venue.resume(id, readLimits(context.settings));
  return await runShow(context, venue, { ...start, out: flags.out, staging: renderOptions });
}
