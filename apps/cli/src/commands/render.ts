import { existsSync } from 'node:fs';
import { badInput } from '@openmic/errors';
import { readRenderOptions, type StagingFlags } from '../arguments.ts';
import type { Context, Result } from '../context.ts';
import { Home } from '../embedded/home.ts';
import { renderFile } from '../embedded/render-file.ts';
import { runShow } from '../embedded/run-show.ts';

export async function run(
  context: Context,
  source: string,
  flags: StagingFlags & { out?: string },
): Promise<Result> {
  using home = await Home.open(context.settings.home);
  // Ids come first, because a show's folder is named after its id.
  const show = await home.blackboard.get(source);
  const renderOptions = readRenderOptions(context.settings, flags, show?.renderOptions);
  if (show) {
    const begin = () => home.manager.render(show.id, renderOptions);
    return await runShow(context, home, { id: show.id, out: flags.out, renderOptions, begin });
  }
  if (source !== '-' && !existsSync(source)) {
    throw badInput(
      `There is no file or show named ${JSON.stringify(source)}.`,
      'See the stored shows with: openmic list',
    );
  }
  return await renderFile(context, home, { path: source, out: flags.out, options: renderOptions });
}
