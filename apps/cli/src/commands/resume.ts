import { readLimits } from '../arguments.ts';
import type { Context, Result } from '../context.ts';
import { Home } from '../embedded/home.ts';
import { runShow } from '../embedded/run-show.ts';

export async function run(context: Context, id: string, flags: { out?: string }): Promise<Result> {
  using home = await Home.open(context.settings.home);
  const { renderOptions } = await home.manager.get(id);
  const begin = () => home.manager.resume(id, readLimits(context.settings));
  return await runShow(context, home, { id, out: flags.out, renderOptions, begin });
}
