import { type Beat, type Performance, toSimplified } from '@openmic/markup';

export interface SpokenLine {
  line: number;
  /** As written, for quoting. */
  text: string;
  /** For matching: see `fold`. */
  folded: string;
  beat: Beat | undefined;
  fillers: string[];
}

/** Lower-case, half-width and Simplified. Chinese commas, colons and question marks become ASCII. */
export function fold(text: string): string {
  return toSimplified(text.normalize('NFKC').toLowerCase());
}

export function spokenLines(performance: Performance): SpokenLine[] {
  return performance.sections
    .flatMap((section) => section.lines)
    .map(({ line, text, beat, parts }) => ({
      line,
      text,
      folded: fold(text),
      beat,
      fillers: parts.flatMap((part) => (part.kind === 'filler' ? [part.text] : [])),
    }))
    .filter(({ text, fillers }) => text !== '' || fillers.length > 0);
}

export function excerpt(text: string): string {
  const characters = Array.from(text.slice(0, 100));
  return `"${characters.slice(0, 24).join('')}${characters.length > 24 ? '…' : ''}"`;
}
