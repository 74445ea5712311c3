/** Whether two texts, as `lettersOf` gives them, tell the same joke. */
export function sameJoke(first: string, second: string): boolean {
  return first === second;
}
