import type { CorpusJoke } from '@openmic/protocol';
import type { Corpus } from '@openmic/rag';

export async function* allJokes(
  corpus: Corpus,
  { source, withheld = false }: { source?: string | undefined; withheld?: boolean | undefined },
  signal: AbortSignal,
): AsyncGenerator<CorpusJoke> {
  let pageToken = '';
  do {
    const page = await corpus.listJokes({ pageSize: 0, pageToken, source, withheldOnly: withheld }, signal);
    yield* page.jokes;
    pageToken = page.nextPageToken;
  } while (pageToken !== '');
}
