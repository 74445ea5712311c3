const gap = '……';
const sentenceStart = /(?<=[。！？!?\n][”’」』"]?)(?![。！？!?\n”’」』"])/g;

/**
 * At most `most` characters of a joke: its opening, which gives the premise, and twice as much of its end, which has
 * the punchline. Each part stops at a sentence if that loses under half of it.
 */
export function excerpt(text: string, most: number): string {
  if (text.length <= most) return text;
  const headRoom = Math.floor((most - gap.length) / 3);
  const starts = Array.from(text.matchAll(sentenceStart), ({ index }) => index);
  const headEnd = starts.findLast((at) => at <= headRoom && at >= headRoom / 2) ?? headRoom;
  const tailRoom = most - gap.length - headEnd;
  const earliest = text.length - tailRoom;
  const tailStart = starts.find((at) => at >= earliest && at <= earliest + tailRoom / 2) ?? earliest;
  return `${text.slice(0, headEnd).trimEnd()}${gap}${text.slice(tailStart)}`.toWellFormed();
}
