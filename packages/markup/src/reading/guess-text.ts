import { isUtf8 } from 'node:buffer';
import { frequentSimplifiedCharacters, frequentTraditionalCharacters } from '../common-characters.ts';

export interface Guess {
  encoding: string;
  /** Invalid bytes appear as U+FFFD. */
  text: string;
  plausible: boolean;
}

const byteOrderMarks: [string, string][] = [
  ['efbbbf', 'utf-8'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
  ['84319533', 'gb18030'],
];

/** In order of preference when two read equally well. */
const encodings = ['utf-8', 'gb18030', 'big5', 'utf-16le', 'utf-16be'];

const everydayCharacter =
  /[\t\n\r -~\u00a0·\u2010-\u2027\u3000-\u301f\uff01-\uff5e\p{Extended_Pictographic}]/u;
const plausibleShare = 0.75;
const sampleLength = 20_000;

/** Decodes by the byte-order mark or, with none, by the encoding that gives the most everyday characters. */
export function guessText(bytes: Buffer): Guess {
  const start = bytes.toString('hex', 0, 4);
  const marked = byteOrderMarks.find(([mark]) => start.startsWith(mark))?.[1];
  if (marked !== undefined) return { encoding: marked, text: decode(bytes, marked), plausible: true };

  const utf8: Guess = { encoding: 'utf-8', text: decode(bytes, 'utf-8'), plausible: true };
  const validUtf8 = isUtf8(bytes) && !bytes.includes(0);
  if (validUtf8 && (bytes.length === 0 || /\p{Script=Han}/u.test(utf8.text))) return utf8;

  let best = utf8;
  let bestShare = 0;
  for (const encoding of encodings) {
    const text = decode(bytes, encoding);
    const share = encoding.startsWith('utf') || readsAsChinese(text) ? everydayShare(text) : 0;
    if (share > bestShare) [best, bestShare] = [{ encoding, text, plausible: true }, share];
  }
  // A few words of GB18030 or UTF-16 can be valid UTF-8 by chance.
  if (validUtf8 && bestShare < 1) return utf8;
  return bestShare >= plausibleShare ? best : { ...utf8, plausible: false };
}

function decode(bytes: Buffer, encoding: string): string {
  const text = new TextDecoder(encoding).decode(bytes);
  // DOS programs end a file with Ctrl-Z.
  return text.slice(text.startsWith('\uFEFF') ? 1 : 0, text.endsWith('\x1a') ? -1 : undefined);
}

/** Accented letters in a Western encoding also decode to Han characters, but to rare and lone ones. */
function readsAsChinese(text: string): boolean {
  return (
    /[\u3000-\u9fff\uff01-\uff5e]{2}/.test(text) &&
    everydayShare(text.replaceAll(/\p{ASCII}/gu, '')) >= plausibleShare
  );
}

function everydayShare(text: string): number {
  const sample = Array.from(text.slice(0, sampleLength));
  const everyday = sample.filter(
    (character) =>
      everydayCharacter.test(character) ||
      frequentSimplifiedCharacters().has(character) ||
      frequentTraditionalCharacters().has(character),
  );
  return everyday.length / Math.max(1, sample.length);
}
