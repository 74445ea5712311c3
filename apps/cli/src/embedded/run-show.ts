import { join } from 'node:path';
import { type RenderOptions, type Show, Status } from '@openmic/protocol';
import { type Context, exitCodes, type Result } from '../context.ts';
import { stagesOf, summarise } from '../output/describe-show.ts';
import { OutFolder } from '../output/out-folder.ts';
import { showFileNames, ShowFiles } from '../output/show-files.ts';
import { clock } from '../terminal/format.ts';
import { LiveView } from '../terminal/live-view.ts';
import type { Home } from './home.ts';
import { startTroupe } from './troupe.ts';

export interface Run {
  id: string;
  /** `--out`. */
  out: string | undefined;
  /** Decides which files the folder must be able to take. */
  renderOptions: RenderOptions | undefined;
  /** Sets the show going. It is called once the show is leased and the folder is known to be usable. */
  begin: () => Promise<Show>;
}

/** How soon a cancel by another process is noticed. */
const pollMs = 500;

/** Works on one show in this process until it stops, and writes its files. */
export async function runShow(context: Context, home: Home, run: Run): Promise<Result> {
  const { terminal } = context;
  const storage = home.storageOf(run.id);
  const folder = new OutFolder(run.out ?? (await storage.outFolder()) ?? join('shows', run.id));
  using _lease = await home.lease(run.id);
  await folder.reserve(showFileNames(run.renderOptions));
  await storage.rememberOutFolder(folder.path);

  const files = new ShowFiles(folder, (message) => terminal.say(message));
  const begun = await run.begin();
  // The blackboard no longer names them: they were replaced, or a crash left them half stored.
  if (!begun.rendering) await storage.removeRenderings();
  terminal.say(`Show ${run.id}. Its files go to ${folder.path}`);
  const show = await perform(context, home, begun, files);
  await files.writeAll(show, home.artifacts);
  return conclude(context, show, files.paths);
}

async function perform(context: Context, home: Home, begun: Show, files: ShowFiles): Promise<Show> {
  const { manager } = home;
  await using troupe = startTroupe(context, home, begun.id);
  using view = new LiveView(context.terminal, begun);
  using _progress = home.bus.onProgress(begun.id, (progress) => view.progress(progress));

  let latest = begun;

  const watched = (async () => {
    for await (latest of manager.watch(begun.id, pollMs)) {
      view.update(latest);
      await files.writeScript(latest);
    }
  })();
  const interrupted = Promise.withResolvers<void>();
  if (context.signal.aborted) interrupted.resolve();
  context.signal.addEventListener('abort', () => interrupted.resolve());

  await Promise.race([
    watched,
    troupe.fault,
    interrupted.promise.then(() => manager.cancel(begun.id)).then(() => watched),
  ]);
  return latest;
}

function conclude({ terminal, signal }: Context, show: Show, files: string[]): Result {
  const summary = summarise(show);
  const done = show.status === Status.APPROVED || show.status === Status.UNAPPROVED;
  if (show.failure)
    terminal.say([`Error: ${show.failure.message}`, show.failure.hint].filter(Boolean).join('\n'));
  if (show.status === Status.UNAPPROVED) terminal.say(`Warning: this show is unapproved. ${summary.reason}`);
  terminal.say(
    done
      ? `Done: ${summary.status}, ${clock(summary.seconds)} long. To change it: openmic revise ${show.id} --note "..."`
      : `The show ${show.failure ? 'failed' : 'was cancelled'}, and its work is saved. Go on with: openmic resume ${show.id}`,
  );
  return {
    json: { ...summary, files, stages: stagesOf(show) },
    text: files.join('\n'),
    exitCode: done ? exitCodes.done : signal.aborted ? exitCodes.interrupted : exitCodes.failed,
  };
}
