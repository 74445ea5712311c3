/** Vowels have their continental values, which suit brand names and romanised words. Longer spellings come first. */
// prettier-ignore
const spellings = new Map(
  Object.entries({
    sh: 'SH', ch: 'CH', zh: 'JH', th: 'TH', ph: 'F', ck: 'K', ng: 'NG', qu: 'K W', ce: 'S EH0', ci: 'S IY0',
    ee: 'IY0', ea: 'IY0', oo: 'UW0', ou: 'OW0', ai: 'AY0', ay: 'EY0', ei: 'EY0', ao: 'AW0', oi: 'OY0', er: 'ER0',
    a: 'AA0', e: 'EH0', i: 'IY0', o: 'OW0', u: 'UW0', y: 'IY0', c: 'K', h: 'HH', j: 'JH', q: 'CH', x: 'K S',
  }),
);
const spelling = new RegExp(`${[...spellings.keys()].join('|')}|[a-z]`, 'g');

const shortestHalf = 3;

/** An ARPAbet guess at a word that the dictionary lacks: two words that it has, or else the spelling. */
export function soundOut(word: string, lookUp: (word: string) => string | undefined): string {
  for (let cut = word.length - shortestHalf; cut >= shortestHalf; cut--) {
    const halves = [lookUp(word.slice(0, cut)), lookUp(word.slice(cut))];
    if (!halves.includes(undefined)) return halves.join(' ');
  }
  const letters = word.toLowerCase().replaceAll(/([^aeiou])\1/g, '$1');
  return Array.from(letters.matchAll(spelling), ([text]) => spellings.get(text) ?? text.toUpperCase())
    .join(' ')
    .replace('0', '1');
}
