import type { Context, Result } from '../context.ts';
import { openVenue } from '../venue.ts';

export async function run(context: Context, id: string): Promise<Result> {
  using venue = await openVenue(context);
  await venue.delete(id);
  return { json: { id, deleted: true }, text: `Show ${id} is deleted.` };
}
