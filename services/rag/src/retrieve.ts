import type { Handler, TurnContext } from '@openmic/actor';
import { OpenMicError } from '@openmic/errors';
import { type Candidate, Effort, SecretNote, type Task } from '@openmic/protocol';
import { inSpan, SpanKind } from '@openmic/telemetry';
import { excerpt } from './excerpt.ts';
import { findCandidates, type Library } from './retriever.ts';
import { score } from './scorer.ts';
import type { SecretBlackboard } from './secret-blackboard.ts';
import { distil } from './selector.ts';
import { loadStarterCorpus } from './starter-corpus.ts';

export interface RagOptions {
  /** Called at each turn, so that nothing is loaded before it is needed. */
  library: () => Promise<Library>;
  secrets: SecretBlackboard;
  /** k1: how many jokes the retriever takes. */
  candidates?: number | undefined;
  /** k2: how many materials the writer gets at most. */
  materials?: number | undefined;
  /** τ, from 0 to 1. Only scores above it are kept, so a joke that broke a taboo and scored 0 never is. */
  threshold?: number | undefined;
}

/** The most characters of one joke that the scorer and the selector read. */
const jokeCharacters = { small: 120, usual: 400 };

/** Retriever, scorer and selector. They hand over on the secret blackboard, and only materials leave it. */
export function createRetrieve(options: RagOptions): Handler<Task.RETRIEVE> {
  const { secrets, threshold = 0.55 } = options;
  return async (inputs, turn) => {
    const { brief, search, materials: kept } = inputs;
    const small = brief.effort === Effort.LOW;
    const { candidates: count = small ? 5 : 12, materials: most = small ? 2 : 4 } = options;

    const library = await options.library();
    await loadStarterCorpus(library, turn);
    const keywords = new Set(search.keywords.filter((keyword) => keyword !== brief.topic));
    const queries = [brief.topic, ...Array.from(keywords, (keyword) => `${brief.topic}：${keyword}`)];
    const excludedIds = [...search.excludedJokeIds, ...kept.items.map(({ jokeId }) => jokeId)];
    // The span says nothing of what was asked or found: that is the secret blackboard's.
    const attributes = {
      'gen_ai.operation.name': 'retrieval',
      'gen_ai.data_source.id': 'jokes',
      'gen_ai.request.top_k': count,
    };
    const found = await inSpan('retrieval jokes', { kind: SpanKind.CLIENT, attributes }, () =>
      findCandidates(library, { queries, count, excludedIds }, turn.signal),
    );

    const longest = small ? jokeCharacters.small : jokeCharacters.usual;
    const excerpts = found.map((candidate) => ({ ...candidate, text: excerpt(candidate.text, longest) }));

    const retrieved = await handOver(excerpts, secrets, turn);
    const scored =
      retrieved.length > 0 ? await handOver(await score(inputs, retrieved, turn), secrets, turn) : [];

    const chosen = scored
      .filter((candidate) => (candidate.score ?? 0) > threshold)
      .toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0))
      .slice(0, Math.max(1, most - kept.items.length));
    const fresh = chosen.length > 0 ? await distil(inputs, chosen, turn) : [];
    return {
      items: [...kept.items.slice(0, most - fresh.length), ...fresh],
      embeddingModel: library.embedder.name,
      ...(fresh.length === 0 && { exhausted: true }),
    };
  };
}

const mostPosts = 3;

/**
 * Posts the candidates and reads them back. In between, the note may be lost, or be replaced by a late copy of the
 * turn's earlier one, and neither must pass for it.
 */
async function handOver(
  candidates: Candidate[],
  secrets: SecretBlackboard,
  { turnId, attempt, signal }: TurnContext,
): Promise<Candidate[]> {
  const posted = SecretNote.encode({ candidates }).finish();
  for (let posts = 0; posts < mostPosts; posts++) {
    await secrets.post({ turnId, attempt }, { candidates }, signal);
    const note = await secrets.read({ turnId, attempt }, signal);
    if (note && Buffer.compare(SecretNote.encode(note).finish(), posted) === 0) return note.candidates;
  }
  throw new OpenMicError('note-lost', 'The secret blackboard keeps losing what is posted on it.');
}
