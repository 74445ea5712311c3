import { badInput } from '@openmic/errors';
import { type Corpus, corpusLimits } from '@openmic/rag';
import type { Context, Result } from '../context.ts';
import { openCorpus } from './open-corpus.ts';
import { counted } from './wording.ts';

export async function run(
  context: Context,
  _: string,
  { source }: { source?: string },
  ids: string[],
): Promise<Result> {
  if (ids.length > 0 === (source !== undefined))
    throw badInput('Give either the ids of jokes or --source.', 'See the sources with: openmic corpus stats');
  using corpus = await openCorpus(context);
  const { removed, notFound } =
    source === undefined
      ? await removeIds(context, corpus, ids)
      : await removeSource(context, corpus, source);
  return { json: { removed, notFound }, text: `Removed ${counted(removed, 'joke')}.` };
}

type Removal = { removed: number; notFound: string[] };

async function removeIds({ terminal, signal }: Context, corpus: Corpus, ids: string[]): Promise<Removal> {
  const notFound = new Set(ids);
  const all = notFound.size;
  for (const left = [...notFound]; left.length > 0;) {
    const { removedIds } = await corpus.removeJokes({ ids: left.splice(0, corpusLimits.removals) }, signal);
    for (const id of removedIds) notFound.delete(id);
  }
  const unknown = `No joke has the id ${[...notFound].join(', ')}.`;
  if (notFound.size === all) throw badInput(unknown, 'See the ids with: openmic corpus list');
  if (notFound.size > 0) terminal.say(`Warning: ${unknown}`);
  return { removed: all - notFound.size, notFound: [...notFound] };
}

async function removeSource({ terminal, signal }: Context, corpus: Corpus, source: string): Promise<Removal> {
  let removed = 0;
  for (let more = true; more;) {
    const step = await corpus.removeJokes({ ids: [], source }, signal);
    removed += step.removedIds.length;
    ({ more } = step);
    terminal.status(`Removing: ${counted(removed, 'joke')} so far`);
  }
  if (removed === 0)
    throw badInput(
      `No joke has the source ${JSON.stringify(source)}.`,
      'See the sources with: openmic corpus stats',
    );
  return { removed, notFound: [] };
}
