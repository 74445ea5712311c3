import {
  Account,
  baselineWriter,
  compare,
  compareParts,
  compareReport,
  placeOf,
  type Writer,
} from '@openmic/evaluation';
import { withOverlay } from '@openmic/settings';
import type { Context, Result } from '../context.ts';
import { readContestants } from './contestants.ts';
import { readCommission, readParts, type WritingFlags } from './flags.ts';
import { sharedLibrary } from './library.ts';
import { readReadyScripts } from './ready-scripts.ts';
import { conclude, digestOf, modelName, openSession } from './session.ts';
import { openShowWriter } from './show-writer.ts';

export async function run(
  context: Context,
  _: string,
  flags: WritingFlags,
  words: string[],
): Promise<Result> {
  const contestants = readContestants(words);
  const parts = readParts(flags.only, compareParts);
  const commission = await readCommission(flags);
  const comparison = { ...commission, contestants: contestants.map(({ name, kind }) => ({ name, kind })) };

  // Every file is read before the run folder is touched, so that bad input leaves none behind.
  const entrants = await Promise.all(
    (parts.includes('write') ? contestants : []).map(async (contestant) => {
      if (contestant.kind === 'folder')
        return { ...contestant, sets: await readReadyScripts(contestant.path, commission.topics) };
      const { settingsFile } = contestant;
      const settings = settingsFile ? withOverlay(context.settings, settingsFile) : context.settings;
      // The command's own list is the one that errors are cleaned with.
      if (settingsFile) context.settings.secrets.push(...settings.secrets);
      return { ...contestant, settings };
    }),
  );

  const session = await openSession(context, flags, {
    options: { command: 'compare', ...comparison },
    parts,
  });
  const { folder } = session.run;
  const library = sharedLibrary(session);

  async function writerOf(entrant: (typeof entrants)[number]): Promise<Writer> {
    const { name } = entrant;
    const place = placeOf(name);
    if (entrant.kind === 'folder') {
      const { sets } = entrant;
      await folder.pin(`${place}/setup.json`, { scripts: digestOf(sets) }, name);
      return async ({ topic }) => {
        const set = sets[commission.topics.indexOf(topic)];
        return set ? { set } : {};
      };
    }
    const { kind, settings } = entrant;
    if (kind !== 'plain' && kind !== 'staged')
      return openShowWriter(session, { name, kind, place, settings, flags, library });
    const account = new Account(folder, place);
    await account.pin({ model: modelName(settings.endpoints.writer, settings) }, name);
    const model = account.meter(() => session.models.chatAt(settings.endpoints.writer), context.signal);
    return baselineWriter(kind, commission, model, folder);
  }

  const writers = new Map<string, Writer>();
  for (const entrant of entrants) writers.set(entrant.name, await writerOf(entrant));
  await compare(session.run, comparison, parts, writers);
  return conclude(session, await compareReport(session.run, comparison));
}
