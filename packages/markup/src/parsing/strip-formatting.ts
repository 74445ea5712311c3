import type { ScannedLine } from './scan-line.ts';

const quoteMarker = String.raw`[>＞](?!\d)`;
const bullet = String.raw`[-*+–](?= |$)|-(?=\p{Script=Han})|[•·●○◦▪■◆‣・]`;
const listNumber = String.raw`\d{1,3}[.．、)）](?![\d.])|[(（]\d{1,2}[)）]|[①-⑳]`;

/** Block-quote marks, bullets and list numbers at the start of a line. */
export const lineMarkers = new RegExp(`^(?: *(?:${quoteMarker}|${bullet}|${listNumber})){0,8} *`, 'gu');

const formatting = [
  // An asterisk between digits is a multiplication.
  /(?<!\d)\*+|\*{2,}|\*(?!\d)|`+|_{2,}/g,
  /~~(?=[^~]{1,200}~~)|(?<=~~[^~]{1,200})~~/g,
  /(?<![A-Za-z\d])_(?=[^\s_][^_]{0,200}_(?![A-Za-z\d]))|(?<=(?<![A-Za-z\d])_[^\s_][^_]{0,200})_(?![A-Za-z\d])/g,
  lineMarkers,
  /(?<= ) +/g,
  /^ | $/g,
];

/**
 * Removes Markdown from a line's words. It looks at the words alone, so where the cues sit can never
 * change the text that is left.
 */
export function stripFormatting(line: ScannedLine): ScannedLine {
  return formatting.reduce(remove, line);
}

function remove(line: ScannedLine, pattern: RegExp): ScannedLine {
  const text = line.text.replace(pattern, '');
  if (text.length === line.text.length || line.marks.length === 0) return { text, marks: line.marks };
  const matches = line.text.matchAll(pattern);
  let match = matches.next().value;
  let removed = 0;
  const marks = line.marks.map(({ offset, instruction }) => {
    while (match !== undefined && match.index + match[0].length <= offset) {
      removed += match[0].length;
      match = matches.next().value;
    }
    return { offset: Math.min(offset, match?.index ?? offset) - removed, instruction };
  });
  return { text, marks };
}
