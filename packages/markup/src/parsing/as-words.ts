import { isSayable } from '../speech/read-aloud.ts';
import { parseMarkup } from './parse-markup.ts';
import { readCue } from './read-cue.ts';

/** Removing one layer of markup can uncover another, as in `(笑[pause])`. */
const mostPasses = 6;

/** Inside a sentence, or as its subject, 【】 quotes a sign or a text message. */
const quotedInSentence = /(?<=[\p{L}：:])【[^【】[\]]{1,30}】|^【[^【】[\]]{1,30}】(?=[是就这那的])/gu;

/** After a measure word it is an emoji's name, even one that is spelled like a cue. */
const emoji = /(?<=[一两三几了发]个)\[(\p{Script=Han}{1,4})\]/gu;

/**
 * One line of model-written text, made safe to embed in markup: cues, stage directions and formatting
 * are removed. Parsing the result gives one line with exactly this text and no finding, whichever
 * balanced cues are put into it. It is '' when nothing is left to say.
 */
export function asWords(text: string): string {
  let words = text.replaceAll(emoji, '“$1”').replaceAll(quotedInSentence, (written) => {
    const content = written.slice(1, -1);
    return readCue(content) === undefined ? `“${content}”` : written;
  });
  for (let pass = 0; pass < mostPasses; pass++) {
    const next = wordsOf(words);
    if (next === words) return isSayable(words) ? words : '';
    words = next;
  }
  // No markup can be spelled with these characters alone.
  words = words.replaceAll(/[^\p{L}\p{Nd}，。！？]/gu, '').normalize('NFC');
  return isSayable(words) ? words : '';
}

function wordsOf(text: string): string {
  const { sections } = parseMarkup(text);
  const lines = sections.flatMap((section) => section.lines.map((line) => line.text)).filter(Boolean);
  // A title is dropped, but a sentence after a # is still the model's words.
  const isHashLine = lines.length === 0 && /^\s*#/.test(text) && /[，。！？]/.test(text);
  const pieces = isHashLine ? sections.map(({ title }) => title) : lines;
  return pieces
    .map((piece, index) =>
      index === pieces.length - 1 || /[，。！？；：”…]$/.test(piece) ? piece : `${piece} `,
    )
    .join('')
    .replaceAll('\\', '') // It would escape a cue put after it.
    .replace(/^[#＃]+/, '');
}
