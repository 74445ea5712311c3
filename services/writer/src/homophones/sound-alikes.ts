import readings from './readings.json' with { type: 'json' };
import { words } from './words.ts';

export interface SoundAlike {
  /** From the texts. */
  word: string;
  alike: string;
  /** The tones are the same too. */
  exact: boolean;
}

const mostPairs = 6;

const soundOf = new Map(
  Object.entries(readings).flatMap(([sound, characters]) =>
    [...characters].map((character) => [character, sound] as const),
  ),
);

function pinyinOf(word: string): string | undefined {
  const sounds = [...word].map((character) => soundOf.get(character));
  return sounds.includes(undefined) ? undefined : sounds.join(' ');
}

const toneless = (sounds: string): string => sounds.replaceAll(/\d/g, '');

/** Also without the differences that many speakers drop: zh, ch and sh against z, c and s, and -ing and -eng against -in and -en. */
const blurred = (sounds: string): string =>
  toneless(sounds)
    .replaceAll(/([zcs])h/g, '$1')
    .replaceAll(/([ie])ng/g, '$1n');

/** Real words that sound like a word of the texts: the closest first, then those of the earliest text. */
export function soundAlikes(texts: readonly string[], avoid: readonly string[] = []): SoundAlike[] {
  const all = texts.join('\n');
  const segments = [...new Intl.Segmenter('zh', { granularity: 'word' }).segment(all)];
  // The segmenter splits some everyday words that the list has.
  const said = [...segments.map(({ segment }) => segment), ...words.filter((word) => all.includes(word))];
  const spelt = (some: string[]): { word: string; sounds: string }[] =>
    [...new Set(some)].flatMap((word) => {
      const sounds = word.length > 1 && !avoid.some((term) => word.includes(term)) && pinyinOf(word);
      return sounds ? [{ word, sounds }] : [];
    });
  const known = Map.groupBy(spelt(words), ({ sounds }) => blurred(sounds));

  return spelt(said)
    .flatMap(({ word, sounds }) =>
      (known.get(blurred(sounds)) ?? [])
        .filter((other) => other.word !== word)
        .map((other) => ({
          word,
          alike: other.word,
          distance: Number(other.sounds !== sounds) + Number(toneless(other.sounds) !== toneless(sounds)),
        })),
    )
    .toSorted((a, b) => a.distance - b.distance || all.indexOf(a.word) - all.indexOf(b.word))
    .slice(0, mostPairs)
    .map(({ word, alike, distance }) => ({ word, alike, exact: distance === 0 }));
}
