import { pinyin } from 'pinyin-pro';
import { expect, test } from 'vitest';
import { pinyinToIpa } from './pinyin-to-ipa.ts';
import { toPhonemes } from './to-phonemes.ts';

test('writes words with tone arrows and a space between them', async () => {
  expect(await toPhonemes('我妈每次打电话')).toBe('wo↓ma→ mei↓ʦʰɨ↘ ta↓tjɛ↘nxwa↘');
});

test.each([
  ['zhi1', 'ꭧɨ→'],
  ['xue2', 'ɕɥe↗'],
  ['yun4', 'y↘n'],
  ['liu2', 'ljou↗'],
  ['dun4', 'twə↘n'],
  ['lü4', 'ly↘'],
  ['bo1', 'pwo→'],
  ['yong3', 'jʊ↓ŋ'],
  ['de0', 'tɤ'],
])('writes %s as %s', (syllable, ipa) => {
  expect(pinyinToIpa(syllable)).toBe(ipa);
});

test('has phonemes for the syllable of all but a few dialect characters', () => {
  const characters = Array.from({ length: 0x9f_a6 - 0x4e_00 }, (_, index) =>
    String.fromCodePoint(0x4e_00 + index),
  );
  const syllables = new Set(characters.map((character) => pinyin(character, { toneType: 'num' })));
  const missing = [...syllables].filter(
    (syllable) => /\d/.test(syllable) && pinyinToIpa(syllable) === undefined,
  );
  expect(syllables.size).toBeGreaterThan(1200);
  expect(missing).toEqual([]);
});

test('voices acronyms letter by letter, in either case', async () => {
  expect(await toPhonemes('PPT，KPI')).toBe('pʰi→pʰi→tʰi↘, kʰei→pʰi→ai↘');
  expect(await toPhonemes('ppt，ＫＰＩ')).toBe(await toPhonemes('PPT，KPI'));
});

test('voices English words as words', async () => {
  expect(await toPhonemes('offer')).toBe('ˈɔfəɹ');
  expect(await toPhonemes('SORRY')).toBe(await toPhonemes('sorry'));
  expect(await toPhonemes('ChatGPT')).toBe(await toPhonemes('chat GPT'));
  expect(await toPhonemes('café')).toBe(await toPhonemes('cafe'));
});

test.each(['blorptastic', 'constructor', 'citywalk', 'すし', 'Привет', '오빠', '𠮷', '7', '٣'])(
  'does not drop %s',
  async (word) => {
    expect(await toPhonemes(word)).toMatch(/^[^\p{sc=Han}\d]{3,}$/u);
  },
);

test('keeps the marks that shape phrasing, and no others', async () => {
  expect(await toPhonemes('……“他”：《书》？！好😀……')).toBe('tʰa→, ʂu→? xau↓…');
});
