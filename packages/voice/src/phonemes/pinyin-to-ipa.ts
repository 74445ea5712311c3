// prettier-ignore
const initials: Record<string, string> = {
  b: 'p', p: 'pʰ', m: 'm', f: 'f', d: 't', t: 'tʰ', n: 'n', l: 'l', g: 'k', k: 'kʰ', h: 'x',
  j: 'ʨ', q: 'ʨʰ', x: 'ɕ', zh: 'ꭧ', ch: 'ꭧʰ', sh: 'ʂ', r: 'ɻ', z: 'ʦ', c: 'ʦʰ', s: 's',
};

/** Finals in their full spelling, grouped by glide. */
// prettier-ignore
const finals: Record<string, string> = {
  a: 'a', o: 'ɔ', e: 'ɤ', er: 'ɚ', ai: 'ai', ei: 'ei', ao: 'au', ou: 'ou',
  an: 'an', en: 'ən', ang: 'aŋ', eng: 'əŋ', ong: 'ʊŋ',
  i: 'i', ia: 'ja', io: 'jɔ', ie: 'je', iai: 'jai', iao: 'jau', iou: 'jou',
  ian: 'jɛn', in: 'in', iang: 'jaŋ', ing: 'iŋ', iong: 'jʊŋ',
  u: 'u', ua: 'wa', uo: 'wo', uai: 'wai', uei: 'wei', uan: 'wan', uen: 'wən', uang: 'waŋ', ueng: 'wəŋ',
  ü: 'y', üe: 'ɥe', üan: 'ɥɛn', ün: 'yn',
};

/** Undoes pinyin's spelling shortcuts, in order. */
const fullSpellings: [RegExp, string][] = [
  [/^(?:ng?|m)$/, 'en'],
  [/^h(?:ng|m)$/, 'heng'],
  [/^ê$/, 'ei'],
  [/^yu/, 'ü'],
  [/^yi?/, 'i'],
  [/^wu?/, 'u'],
  [/(?<=^[jqx])u/, 'ü'],
  [/(?<=^[bpmfl])o$/, 'uo'],
  [/iu$/, 'iou'],
  [/ui$/, 'uei'],
  [/un$/, 'uen'],
];

/** By tone number. The neutral tone, 0, has no mark. */
const toneMarks = ['', '→', '↗', '↓', '↘'];

/** One syllable such as `dian4` in the IPA that Kokoro was trained on, or undefined if it is not pinyin. */
export function pinyinToIpa(pinyin: string): string | undefined {
  const [, letters, tone] = /^(\D+)([0-4])$/.exec(pinyin) ?? [];
  if (letters === undefined) return undefined;
  const spelling = fullSpellings.reduce((text, [shortcut, full]) => text.replace(shortcut, full), letters);
  const initial = /^(?:[zcs]h|[^aeiouü])/.exec(spelling)?.[0] ?? '';
  const final = /^(?:[zcs]h?|r)i$/.test(spelling) ? 'ɨ' : finals[spelling.slice(initial.length)];
  if (final === undefined) return undefined;
  // The tone mark goes before a closing nasal.
  return (initials[initial] ?? '') + final.replace(/(?=[nŋ]?$)/, toneMarks[Number(tone)] ?? '');
}
