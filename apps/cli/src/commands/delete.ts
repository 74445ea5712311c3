import type { Context, Result } from '../context.ts';
import { Home } from '../embedded/home.ts';

export async function run({ settings }: Context, id: string): Promise<Result> {
  using home = await Home.open(settings.home);
  await home.delete(id);
  return { json: { id, deleted: true }, text: `Show ${id} is deleted.` };
}
