/** Cuts phonemes into passages of at most `limit`: after punctuation where possible, otherwise between words. */
export function splitPhonemes(phonemes: string, limit: number): string[] {
  const passages: string[] = [];
  let rest = phonemes;
  while (rest.length > limit) {
    const head = rest.slice(0, limit);
    const end = (/^.+[,.!?;:…—]/.exec(head) ?? /^.+ /.exec(head))?.[0].length ?? limit;
    passages.push(rest.slice(0, end).trim());
    rest = rest.slice(end).trim();
  }
  return rest === '' ? passages : [...passages, rest];
}
