import { lexicon } from './lexicon.ts';

const rules = Object.entries(lexicon).map(([kind, patterns]) => ({
  kind,
  pattern: new RegExp(patterns.join('|'), 'u'),
}));

/** What splits a word: a wrapped line, or a mark that is put in to get past a filter. */
const disguise = /(?<=\p{Script=Han})[\s*_·•]+(?=\p{Script=Han})|\p{Cf}/gu;

/** Such as `obscene: WORD`. It knows words and not meanings, so innuendo passes. */
export function whyWithheld(text: string): string | undefined {
  const plain = text.normalize('NFKC').toLowerCase().replaceAll('。', '.').replaceAll(disguise, '');
  for (const { kind, pattern } of rules) {
    const [words] = pattern.exec(plain) ?? [];
    if (words) return `${kind}: ${words}`;
  }
  return undefined;
}
