import type { CorpusJoke, JokeFate } from '@openmic/protocol';
import type { JokeStore } from '../joke-store.ts';
import { starterSource } from '../starter-corpus.ts';
import { bandsOf, lettersOf } from './bands.ts';
import { jokeId } from './joke-id.ts';
import { sameJoke } from './likeness.ts';
import { corpusLimits, cutLabel } from './limits.ts';
import { whyWithheld } from './screening.ts';

/** How many stored jokes a new one is compared with, so that a frame which thousands share costs no more. */
const mostLookalikes = 8;
const usableId = /^[\w.:-]{1,64}$/;

export interface Admission {
  fates: JokeFate[];
  admitted: CorpusJoke[];
}

/** Decides each joke's fate against the store and the jokes before it. It stores nothing. */
export async function judge(
  store: JokeStore,
  jokes: readonly CorpusJoke[],
  signal: AbortSignal,
): Promise<Admission> {
  const arrivals = jokes.map((joke) => {
    const textId = jokeId(joke.text);
    return { joke, textId, id: usableId.test(joke.id) ? joke.id : textId };
  });
  const stored = await store.get([...new Set(arrivals.flatMap(({ id, textId }) => [id, textId]))], signal);
  const texts = new Map(stored.map(({ id, text }) => [id, text]));

  const unknown = arrivals.filter(({ id, joke }) => texts.get(id) !== joke.text && !fault(joke.text));
  const bands = unknown.map(({ joke }) => bandsOf(joke.text));
  const found = await store.sharingBands(bands, mostLookalikes, signal);
  const leads = new Map(unknown.map(({ joke }, at) => [joke, { bands: bands[at], stored: found[at] }]));

  const admitted: CorpusJoke[] = [];
  const admittedByBand = new Map<number, CorpusJoke[]>();
  const fates = arrivals.map(({ joke, textId, id: wantedId }): JokeFate => {
    const { text } = joke;
    const same = [wantedId, textId].find((id) => texts.get(id) === text);
    if (same) return { id: same, skipped: 'duplicate' };
    const skipped = fault(text);
    if (skipped) return { id: textId, skipped };

    const { bands: own = [], stored: lookalikes = [] } = leads.get(joke) ?? {};
    // An export's joke was not beside the starter jokes if its owner had removed them, and must come back.
    const rivals = lookalikes.filter(({ source }) => joke.id === '' || source !== starterSource);
    const letters = lettersOf(text);
    const withheld = whyWithheld(text) ?? whyWithheld(cutLabel(joke.topic ?? ''));
    // A clean joke and its withheld version both stay, whichever came first.
    const twin = [...new Set([...rivals, ...own.flatMap((band) => admittedByBand.get(band) ?? [])])].find(
      (other) =>
        other.text === text || (!other.withheld === !withheld && sameJoke(letters, lettersOf(other.text))),
    );
    if (twin) return { id: twin.id, skipped: twin.text === text ? 'duplicate' : 'near-duplicate' };

    const kept = asStored({ ...joke, withheld }, freeId(texts, wantedId, text));
    admitted.push(kept);
    texts.set(kept.id, text);
    for (const band of own) {
      const others = admittedByBand.get(band) ?? [];
      if (others.length < mostLookalikes) admittedByBand.set(band, [...others, kept]);
    }
    return { id: kept.id, withheld: kept.withheld };
  });
  return { fates, admitted };
}

/** Judges and stores as one step, so that of two imports at once only one keeps a joke. */
export async function admit(
  store: JokeStore,
  jokes: readonly CorpusJoke[],
  signal: AbortSignal,
): Promise<JokeFate[]> {
  let fates: JokeFate[] = [];
  await store.exclusively(async () => {
    const admission = await judge(store, jokes, signal);
    await store.put(admission.admitted, signal);
    ({ fates } = admission);
  }, signal);
  return fates;
}

function fault(text: string): string | undefined {
  if (text.length > corpusLimits.jokeCharacters) return 'too-long';
  return /[\p{L}\p{N}]/u.test(text) ? undefined : 'no-words';
}

/** A joke that was rewritten in an export still has the id of the old one, which stays. */
function freeId(taken: Map<string, string>, wanted: string, text: string): string {
  return [wanted, jokeId(text)].find((id) => !taken.has(id)) ?? jokeId(`${wanted}\n${text}`);
}

function asStored({ text, source, rating, title, topic, withheld }: CorpusJoke, id: string): CorpusJoke {
  return {
    id,
    text,
    source: cutLabel(source),
    rating: Number.isFinite(rating) ? rating : undefined,
    title: title ? cutLabel(title) : undefined,
    topic: topic ? cutLabel(topic) : undefined,
    withheld,
  };
}
