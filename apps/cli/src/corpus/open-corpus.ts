import type { Corpus } from '@openmic/rag';
import type { Context } from '../context.ts';

export type OpenCorpus = Corpus & Disposable;

/** `dryRun` leaves a home that has no corpus without one. */
export async function openCorpus(context: Context, { dryRun = false } = {}): Promise<OpenCorpus> {
  if (context.settings.server) return (await import('./remote-corpus.ts')).openRemoteCorpus(context);
  return (await import('./embedded-corpus.ts')).openEmbeddedCorpus(context, dryRun);
}
