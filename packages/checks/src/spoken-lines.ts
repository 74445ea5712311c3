import { type Beat, type Performance, type PerformedLine, toSimplified } from '@openmic/markup';

export interface SpokenLine {
  line: number;
  /** As written, for quoting. */
  text: string;
  /** For matching: see `fold`. */
  folded: string;
  beat: Beat | undefined;
  fillers: string[];
  /** Counted from 0. */
  section: number;
  /** Marked as a joke, or followed by laughter. */
  getsLaugh: boolean;
}

/** Lower-case, half-width and Simplified. Chinese commas, colons and question marks become ASCII. */
export function fold(text: string): string {
  return toSimplified(text.normalize('NFKC').toLowerCase());
}

export function isJoke(beat: Beat | undefined): boolean {
  return beat === 'punchline' || beat === 'callback';
}

function hasLaughter(line: Pick<PerformedLine, 'parts'> | undefined): boolean {
  return line?.parts.some(({ kind }) => kind === 'laughter') ?? false;
}

export function spokenLines(performance: Performance): SpokenLine[] {
  const lines = performance.sections.flatMap((section, index) =>
    section.lines.map((line) => ({ ...line, section: index })),
  );
  return lines
    .map(({ line, text, beat, parts, section }, index) => ({
      line,
      text,
      folded: fold(text),
      beat,
      section,
      getsLaugh:
        isJoke(beat) ||
        hasLaughter({ parts }) ||
        (lines[index + 1]?.text === '' && hasLaughter(lines[index + 1])),
      fillers: parts.flatMap((part) => (part.kind === 'filler' ? [part.text] : [])),
    }))
    .filter(({ text, fillers }) => text !== '' || fillers.length > 0);
}

/** Letters and digits alone, so that punctuation makes no difference. */
export function wordsOf(folded: string): string {
  return folded.replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/** What the comedian says in their own voice: the text without its quotations and reported speech. */
export function ownWords(folded: string): string {
  return folded
    .replaceAll(/[“「『‘"《][^”」』’"》]*(?:[”」』’"》]|$)/g, '。')
    .replace(
      /(?:(?<!来|是|话|以|的|单|实|说|确|地)说|问|写[着道的]?|念道?|回复?|解释|补充|补了?一句|来了?一?句)了?[:,].*/,
      '',
    );
}

export function excerpt(text: string): string {
  const characters = Array.from(text.slice(0, 100));
  return `"${characters.slice(0, 24).join('')}${characters.length > 24 ? '…' : ''}"`;
}
