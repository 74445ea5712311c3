import type { CorpusJoke } from '@openmic/protocol';

/** Raise it with any change to what `termsOf` gives, and stores analyse their jokes again. */
export const termsVersion = 1;

/** What is embedded and searched. A good joke seldom names its own topic, so the topic goes with it. */
export function searchedText({ topic, text }: Pick<CorpusJoke, 'topic' | 'text'>): string {
  return topic ? `${topic}：${text}` : text;
}

const runs = /(\p{Script=Han}+)|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu;

/** Each Chinese character, each pair of neighbours, and other words whole; with repeats. No term has a space. */
export function termsOf(text: string): string[] {
  const terms: string[] = [];
  for (const [run, chinese] of text.normalize('NFKC').toLowerCase().matchAll(runs)) {
    if (!chinese) {
      terms.push(run);
      continue;
    }
    let previous = '';
    for (const character of run) {
      terms.push(character);
      if (previous) terms.push(previous + character);
      previous = character;
    }
  }
  return terms;
}
