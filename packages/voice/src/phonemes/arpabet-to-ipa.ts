/** Kokoro writes each English diphthong as one capital. Sounds that are not listed are their own letter. */
// prettier-ignore
const sounds: Record<string, string> = {
  AA: 'ɑ', AE: 'æ', AH: 'ʌ', AH0: 'ə', AO: 'ɔ', EH: 'ɛ', ER: 'ɜɹ', ER0: 'əɹ', IH: 'ɪ', IY: 'i', UH: 'ʊ', UW: 'u',
  AW: 'W', AY: 'I', EY: 'A', OW: 'O', OY: 'Y',
  CH: 'ʧ', DH: 'ð', G: 'ɡ', HH: 'h', JH: 'ʤ', NG: 'ŋ', R: 'ɹ', SH: 'ʃ', TH: 'θ', Y: 'j', ZH: 'ʒ',
};

const stressMarks: Record<string, string> = { 1: 'ˈ', 2: 'ˌ' };

/** A pronouncing dictionary's entry, such as `AO1 F ER0`, in Kokoro's English phonemes. */
export function arpabetToIpa(entry: string): string {
  return Array.from(
    entry.matchAll(/([A-Z]+)(\d?)/g),
    ([phone, name = '', stress = '']) =>
      (stressMarks[stress] ?? '') + (sounds[phone] ?? sounds[name] ?? name.toLowerCase()),
  ).join('');
}
