import { join } from 'node:path';
import { awaitingReembed, type Library, loadStarterCorpus, SqliteJokeIndex } from '@openmic/rag';
import { unembeddedWarning } from '../corpus/wording.ts';
import { openDatabase } from '../embedded/database.ts';
import type { Session } from './session.ts';

/** The user's corpus with one embedder for all shows, opened when the first of them retrieves. */
export function sharedLibrary({ context, models }: Session): () => Promise<Library> {
  const { settings, terminal, signal, atExit } = context;
  const resources = atExit.use(new DisposableStack());
  async function open(): Promise<Library> {
    const embedder = await models.embedder();
    const database = resources.use(await openDatabase(join(settings.home, 'corpus.sqlite')));
    const index = new SqliteJokeIndex(database, embedder.name);
    const awaiting = await awaitingReembed(index.jokeStore, embedder.name, signal);
    if (awaiting > 0) terminal.say(unembeddedWarning(awaiting, embedder.name));
    // Otherwise each show that finds the starter jokes missing would embed them all.
    await loadStarterCorpus({ embedder, index }, { signal });
    return { embedder, index };
  }
  let library: Promise<Library> | undefined;
  return () => (library ??= open());
}
