import { stripVTControlCharacters } from 'node:util';
import { toSimplified } from '@openmic/markup';
import { decodeHTMLStrict } from 'entities';

const breakTag = /<\/?(?:br|p|div|li)(?:\s[^<>]{0,200})?\/?>/gi;
const inlineTag = /<\/?(?:b|i|u|em|strong|span|font|a|img)(?:\s+[\w-]+=[^<>]{0,500})?\/?>/gi;
const invisible =
  // oxlint-disable-next-line no-control-regex
  /[\0-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
/** A line break that an exporter spelled out as `\n`. */
const spelledBreak = /(?<=[\u2010-\u9fff\uff00-\uffef])(?:\\r|\\n)+/g;

/** One spelling for a joke, whichever program saved it. */
export function cleanText(raw: string): string {
  let text = raw;
  if (text.includes('\x1b')) text = stripVTControlCharacters(text);
  if (text.includes('<')) text = text.replaceAll(breakTag, '\n').replaceAll(inlineTag, '');
  if (text.includes('&')) text = decodeHTMLStrict(text);
  if (text.includes('_x00')) text = decodeExcelEscapes(text);
  if (text.includes('\\')) text = text.replaceAll(spelledBreak, '\n');
  text = text.replaceAll(invisible, '').toWellFormed().normalize().trim();
  // A file with one record a line keeps line breaks as runs of spaces.
  return toSimplified(
    text.replaceAll(/\s+/g, (gap) => (/[\n\r\v\f\u2028\u2029]|[ \u00a0]{4}/.test(gap) ? '\n' : ' ')),
  );
}

/** XML cannot hold control characters, so Excel spells them as `_x000D_`, and converters leave that in. */
export function decodeExcelEscapes(text: string): string {
  return text.replaceAll(/_x([\da-f]{4})_/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

/** A number however a spreadsheet spells it: `4`, `4.0`, `4,5`, `４`, `4/5` or `4分`. */
export function readNumber(value: unknown): number | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? value : undefined;
  if (typeof value !== 'string' || value.length > 30) return undefined;
  const spelled = value
    .normalize('NFKC')
    .trim()
    .replace('−', '-')
    .replace(/,(?=\d{1,2}$)/, '.');
  const [, digits] =
    /^'?([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,2})?) ?(?:\/ ?\d+|分|星)?$/i.exec(spelled) ?? [];
  return digits === undefined ? undefined : Number(digits);
}
