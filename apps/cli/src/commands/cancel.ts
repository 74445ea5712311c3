import { Status } from '@openmic/protocol';
import type { Context, Result } from '../context.ts';
import { Home } from '../embedded/home.ts';
import { summarise } from '../output/describe-show.ts';

export async function run({ settings }: Context, id: string): Promise<Result> {
  using home = await Home.open(settings.home);
  const show = await home.manager.cancel(id);
  const summary = summarise(show);
  const text =
    show.status === Status.CANCELLED
      ? `Show ${id} is cancelled. Go on with: openmic resume ${id}`
      : `Show ${id} had already ended: ${summary.status}.`;
  return { json: summary, text };
}
