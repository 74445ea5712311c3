const shortestLoop = 240;
const fewestRepeats = 5;
const longestUnit = 200;

/** Whether the text ends by saying one thing over and over, for longer than any joke would. */
export function endsInLoop(text: string): boolean {
  for (let unit = 1; unit <= longestUnit; unit++) {
    const length = Math.max(shortestLoop, unit * fewestRepeats);
    if (length > text.length) return false;
    if (text.endsWith(text.slice(-length, -unit))) return true;
  }
  return false;
}
