import { createHash } from 'node:crypto';
import type { CorpusRecord } from '@openmic/corpus-files';
import type { CorpusJoke } from '@openmic/protocol';
import { admit, batchLength, type JokeStore } from '@openmic/rag';

export interface Question {
  title: string;
  /** The one right answer. */
  jokeId: string;
  half: 'tuning' | 'heldOut';
}

export interface Quiz {
  /** Those that can be found. */
  jokes: { id: string; text: string; source: string }[];
  questions: Question[];
  counts: Record<string, number>;
}

/**
 * Admits the jokes as an import would, but without their titles, and makes each title a question. A dropped
 * duplicate's title asks for the joke that was kept. Of jokes that share a title, each is right only for its own.
 */
export async function storeAndAsk(
  records: AsyncIterable<CorpusRecord> | Iterable<CorpusRecord>,
  store: JokeStore,
  signal: AbortSignal,
): Promise<Quiz> {
  const read = (await Array.fromAsync(records)).filter((record) => record.kind === 'joke');
  const untitled = read.map(({ text, source }): CorpusJoke => ({ id: '', text, source }));
  const fates = [];
  while (untitled.length > 0)
    fates.push(...(await admit(store, untitled.splice(0, batchLength(untitled)), signal)));

  const stored = await store.get([...new Set(fates.map(({ id }) => id))], signal);
  const jokes = stored.filter(({ withheld }) => withheld === undefined);
  const findable = new Set(jokes.map(({ id }) => id));
  const asked = new Map<string, Question>();
  for (const [at, { id }] of fates.entries()) {
    const title = read[at]?.title;
    if (title && findable.has(id)) asked.set(`${id} ${title}`, { title, jokeId: id, half: halfOf(id) });
  }
  const questions = [...asked.values()];
  const sharing = [...Map.groupBy(questions, ({ title }) => title).values()].filter(
    ({ length }) => length > 1,
  );
  return {
    jokes: jokes.map(({ id, text, source }) => ({ id, text, source })),
    questions,
    counts: {
      read: read.length,
      dropped: read.length - stored.length,
      withheld: stored.length - jokes.length,
      indexed: jokes.length,
      questions: questions.length,
      sharingTitle: sharing.flat().length,
    },
  };
}

function halfOf(jokeId: string): Question['half'] {
  return createHash('sha256').update(jokeId).digest().readUInt8() % 2 === 0 ? 'tuning' : 'heldOut';
}
