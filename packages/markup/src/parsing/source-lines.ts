import { decodeHTMLStrict } from 'entities/decode';

export interface SourceLine {
  /** 1-based. A line broken by `<br>` gives several with the same number. */
  line: number;
  text: string;
}

const softBreak = /<br ?\/?>|<\/(?:p|div|li|h[1-6])>|[\v\f\u0085\u2028\u2029]/i;
const htmlTag =
  /<\/?(?:p|div|span|b|i|u|strong|em|mark|font|center|ul|ol|li|blockquote|pre|code|hr|a|html|body)(?: [\w-]+=[^<>]{0,300})? ?\/?>|<!--[^<>]{0,500}-->/gi;
// oxlint-disable-next-line no-control-regex
const terminalColour = /\x1b\[[\d;]{0,20}m/g;

/** The source as lines free of what copying and pasting adds: escapes, HTML and invisible characters. */
export function sourceLines(source: string): SourceLine[] {
  return source
    .toWellFormed()
    .split(/\r\n|[\r\n]/)
    .flatMap((text, index) =>
      (text.includes('&') ? decodeHTMLStrict(text) : text)
        .replaceAll(terminalColour, '')
        .replaceAll(/\p{Cf}/gu, '')
        .split(softBreak)
        .map((part) => ({ line: index + 1, text: clean(part) })),
    );
}

function clean(text: string): string {
  if (text === '') return text;
  return (
    text
      .replaceAll(/\s/g, ' ')
      .replaceAll(/\p{Cc}/gu, '')
      // Normalising takes quadratic time on an endless run of combining marks.
      .replaceAll(/(\p{M}{8})\p{M}+/gu, '$1')
      .normalize('NFC')
      .replaceAll(/<h[1-6](?: [^<>]{0,300})?>/gi, '## ')
      .replaceAll(htmlTag, '')
      .replaceAll(/\\{1,4}(?=[!-/:-@[\]-`{-~【】（）]|$)/g, '')
      .trim()
  );
}
