import { toSimplified } from '@openmic/markup';
import { badInput } from '@openmic/errors';
import { corpusLimits } from '@openmic/rag';
import { readListLimit } from '../arguments.ts';
import type { Context, Result } from '../context.ts';
import { openCorpus } from './open-corpus.ts';
import { unembeddedWarning } from './wording.ts';

export async function run(context: Context, query: string, flags: { limit?: string }): Promise<Result> {
  const count = readListLimit(flags.limit ?? '10');
  if (count > corpusLimits.hits) throw badInput(`--limit must be at most ${corpusLimits.hits}.`);
  using corpus = await openCorpus(context);
  context.terminal.status('Searching');
  const { hits, unembedded, embeddingModel } = await corpus.searchJokes(
    { query: toSimplified(query), count },
    context.signal,
  );
  if (unembedded > 0) context.terminal.say(unembeddedWarning(unembedded, embeddingModel));

  const jokes = hits.flatMap(({ joke, similarity }) => (joke ? [{ ...joke, similarity }] : []));
  const entries = jokes.map(({ id, source, text }) => `${id}  ${source}\n${text.replaceAll(/^/gm, '  ')}`);
  return { json: jokes, text: entries.join('\n\n') || 'No joke was found.' };
}
