import { pinyinToIpa } from './pinyin-to-ipa.ts';
import { readLatin } from './read-latin.ts';
import { readMandarin } from './read-mandarin.ts';

/** The marks that shape the model's phrasing. Others, such as quotes, only part words. */
const punctuation: [RegExp, string][] = [
  [/\?/, '?'],
  [/!/, '!'],
  [/\.\./, '…'],
  [/[。.]/, '.'],
  [/[,、;:—]/, ','],
];

const runs =
  /(?<han>\p{sc=Han}+)|(?<latin>[a-z]+(?:['’][a-z]+)*)|(?<foreign>[^\P{L}\p{sc=Han}a-z]+|\p{N})|[^\p{L}\p{N}]+/giu;

/** Kokoro's phonemes for text whose numbers are already written as words. Every letter of any script is voiced. */
export async function toPhonemes(spoken: string): Promise<string> {
  const text = spoken
    .normalize('NFKC')
    .replaceAll(/\d/g, (digit) => '零一二三四五六七八九'.charAt(Number(digit)));
  let phonemes = '';
  for (const { 0: run, groups = {} } of withoutAccents(text).matchAll(runs)) {
    if (groups['han']) phonemes += ` ${await readHan(run)}`;
    else if (groups['latin']) phonemes += ` ${await readLatin(run.replaceAll('’', "'"))}`;
    else if (groups['foreign']) phonemes += ` ${await readForeign(run)}`;
    else if (phonemes !== '') phonemes += punctuation.find(([marks]) => marks.test(run))?.[1] ?? '';
  }
  return phonemes.trim();
}

function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replaceAll(/(?<=[a-z])\p{M}+/giu, '')
    .normalize('NFC');
}

async function readHan(characters: string): Promise<string> {
  const words: string[] = [];
  for (const syllables of readMandarin(characters)) {
    let word = '';
    for (const { character, reading } of syllables)
      word += pinyinToIpa(reading) ?? (await readForeign(character));
    words.push(word);
  }
  return words.join(' ');
}

/** Reads a romanisation. What has none gets the word for "so-and-so", so that the listener hears something is there. */
async function readForeign(letters: string): Promise<string> {
  const { default: anyAscii } = await import('any-ascii');
  const romanised = anyAscii(letters)
    .toLowerCase()
    .replaceAll(/[^a-z\d]/g, '');
  return toPhonemes(romanised === '' ? '某' : romanised);
}
