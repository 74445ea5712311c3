import { readLimits, readRequiredText } from '../arguments.ts';
import type { Context, Result } from '../context.ts';
import { Home } from '../embedded/home.ts';
import { runShow } from '../embedded/run-show.ts';

export async function run(
  context: Context,
  id: string,
  flags: { note: string; video: boolean; out?: string },
): Promise<Result> {
  const note = readRequiredText('--note', flags.note, '--note "结尾再狠一点"');
  using home = await Home.open(context.settings.home);
  const { renderOptions } = await home.manager.get(id);
  return await runShow(context, home, {
    id,
    out: flags.out,
    renderOptions: flags.video ? renderOptions : undefined,
    begin: () => home.manager.revise(id, { note, scriptOnly: !flags.video, ...readLimits(context.settings) }),
  });
}
