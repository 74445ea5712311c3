import { toSimplified } from '@openmic/markup';
import { pinyin } from 'pinyin-pro';
import { readPolyphones } from './polyphones.ts';
import { changeTones } from './tone-changes.ts';
import type { Syllable } from './tone-changes.ts';

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** The words of a run of Han characters, as spoken. A character that no dictionary knows is its own reading. */
export function readMandarin(characters: string): Syllable[][] {
  const clause = toSimplified(characters);
  const byContext = readPolyphones(clause);
  const byDictionary = pinyin(clause, { toneType: 'num', type: 'array' }).values();

  const words: Syllable[][] = [];
  let offset = 0;
  for (const { segment } of segmenter.segment(clause)) {
    const word = [...segment].map((character): Syllable => {
      const listed = byDictionary.next().value;
      const reading = byContext.get(offset) ?? listed ?? character;
      offset += character.length;
      return { character, reading };
    });
    const previous = words.at(-1);
    if (previous !== undefined && segment === '儿') previous.push(...word);
    else words.push(word);
  }
  changeTones(words);
  return words;
}
