import { arpabetToIpa } from './arpabet-to-ipa.ts';
import { soundOut } from './sound-out.ts';

/** The names of the letters as a Mandarin speaker says them. The dash marks where the tone goes. */
// prettier-ignore
const letterNames: Record<string, string> = {
  a: 'ei-', b: 'pi-', c: 'sei-', d: 'ti-', e: 'i-', f: 'ai-fu', g: 'ʨi-', h: 'ei-ꭧʰɨ', i: 'ai-',
  j: 'ꭧei-', k: 'kʰei-', l: 'ai-lɤ', m: 'ai-mu', n: 'ə-n', o: 'ou-', p: 'pʰi-', q: 'kʰjou-', r: 'a-ɚ',
  s: 'ai-sɨ', t: 'tʰi-', u: 'jou-', v: 'wei-', w: 'ta-puljou', x: 'ai-kʰɤsɨ', y: 'wai-', z: 'ʦei-',
};

/** Initials that people type in lower case, and that would otherwise be taken for a word. */
const initialisms = new Set(['ai', 'api', 'app', 'ceo', 'diy', 'id', 'kpi', 'ok', 'okr', 'ui', 'vip']);

/** Capitals that are a word only when they are this long: `SORRY` is one, `IT` and `CEO` are not. */
const shortestCapitalWord = 5;

/** Phonemes for a run of ASCII letters: initials letter by letter, and words as in English. */
export async function readLatin(word: string): Promise<string> {
  const { dictionary } = await import('cmu-pronouncing-dictionary');
  const lookUp = (text: string): string | undefined => {
    const key = text.toLowerCase();
    return Object.hasOwn(dictionary, key) ? dictionary[key] : undefined;
  };

  const readPart = (part: string): string => {
    const capitals = part === part.toUpperCase();
    const listed = lookUp(part);
    const isInitials =
      part.length === 1 ||
      initialisms.has(part.toLowerCase()) ||
      (capitals ? part.length < shortestCapitalWord || !listed : !listed && !/[aeiou]|[^y]y/i.test(part));
    return isInitials ? spell(part) : arpabetToIpa(listed ?? soundOut(part, lookUp));
  };

  // ChatGPT is Chat and GPT, but iPhone has its own entry.
  const parts = lookUp(word) ? [word] : word.split(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/);
  return parts.map(readPart).join(' ');
}

/** Level tones, then a falling one on the last letter. */
function spell(initials: string): string {
  const letters = [...initials.toLowerCase()].flatMap((letter) => letterNames[letter] ?? []);
  return letters.map((name, index) => name.replace('-', index === letters.length - 1 ? '↘' : '→')).join('');
}
