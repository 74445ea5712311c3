import { toSimplified } from '../speech/to-simplified.ts';
import { readCue } from './read-cue.ts';
import type { SourceLine } from './source-lines.ts';
import { lineMarkers } from './strip-formatting.ts';

export interface Block extends SourceLine {
  isHeading: boolean;
}

interface Heading {
  title: string;
  /** Speech that follows the title on its line. */
  rest?: string;
}

const ordinal = '[一二三四五六七八九十\\d]{1,3}';
const sectionName = new RegExp(
  `^(?:${ordinal}[、.] ?)?(?:开场白?|开头|开篇|引入|引子|正文|主体|过渡|高潮|结尾|收尾|结束语?|尾声|返场|标题|第${ordinal}(?:段|部分|幕|节|个段子)|(?:段子|段落|部分|part|bit|section) ?${ordinal}|opening|intro|hook|closing|ending|outro)(?:$|[ :：(（·/|—-])`,
  'i',
);
const hashHeading = /^(?:[#＃]{2,}|[#＃] |[#＃]$|#(?=[^#\d，。！？]+$))/;
const boldLine = /^(?:\*{2,3}([^*]+)\*{2,3}|__([^_]+)__)[:：]?$/;
const labelled = /^(?:\*\*)?(?:[【[]([^【】[\]]{1,30})[】\]](?:\*\*)?|(?<=\*\*)([^*]{1,30})\*\*)[:： ]*(.*)$/;
const sectionLength = /^[(（][约約]?[\d:：.~-]+ ?(?:秒|分[钟鐘]|字)?[)）]$/;
const longestTitle = 30;

export function isRule(text: string): boolean {
  return /^[-*_=—─━＝－]{3,}$/.test(text.replaceAll(/[ >]/g, ''));
}

function namesSection(title: string): boolean {
  return title.length <= longestTitle && sectionName.test(toSimplified(title));
}

function looksLikeTitle(title: string): boolean {
  const isPhrase = title.length <= longestTitle && /\p{L}/u.test(title);
  return isPhrase && !/[。！？!?，,…“”"[\]]|[.~～—]$|^谢谢|^謝謝/.test(title.replace(/《.*》/, ''));
}

function unwrap(title: string): string {
  const bare = title.replaceAll(/[*`]|__/g, '').trim();
  return (/^[【[]([^【】[\]]*)[】\]]([^【】[\]]*)$/.exec(bare)?.slice(1).join(' ') ?? bare).trim();
}

/** Tells headings from speech, and leaves out blank lines and horizontal rules. */
export function toBlocks(lines: SourceLine[]): Block[] {
  const bare = lines.map(({ text }) => (isRule(text) ? '' : text.replace(lineMarkers, '')));
  const hashHeadings = bare.filter((text) => hashHeading.test(text));
  // A single # heading is the set's title, and says nothing about how sections are marked.
  const hasHashSections = hashHeadings.length > 1 || hashHeadings.some((text) => text.startsWith('##'));
  const lastWritten = bare.findLastIndex((text) => text !== '');
  const blocks: Block[] = [];
  let hasHeading = false;
  for (const [index, { line, text }] of lines.entries()) {
    const content = bare[index] ?? '';
    if (content === '') continue;
    const previous = blocks.at(-1);
    const completesSentence = previous?.isHeading === false && /[，,：:—…]$/.test(previous.text);
    const mayGuess =
      !hasHashSections && (hasHeading || previous === undefined) && index < lastWritten && !completesSentence;
    const isUnderlined = /^(?:={3,}|-{3,})$/.test(lines[index + 1]?.text ?? '') && !bare[index - 1];
    const heading =
      readMarkedHeading(content) ?? (mayGuess ? guessHeading(content, isUnderlined) : undefined);
    if (heading === undefined) {
      blocks.push({ line, text: starredCue(content) ?? text, isHeading: false });
      continue;
    }
    hasHeading = true;
    blocks.push({ line, text: unwrap(heading.title).replace(/[:：]$/, ''), isHeading: true });
    if (heading.rest) blocks.push({ line, text: heading.rest, isHeading: false });
  }
  return blocks;
}

/** A # line, or a section's usual name in bold or brackets. */
function readMarkedHeading(content: string): Heading | undefined {
  if (hashHeading.test(content)) return { title: content.replace(/^[#＃]+/, '').replace(/ #{1,6}$/, '') };
  const [, bracketed, bold, rest = ''] = labelled.exec(content) ?? [];
  const title = bracketed ?? bold;
  if (title === undefined || !namesSection(title)) return undefined;
  // In "**开场**就冷场了" the bold word is part of the sentence.
  if (bold !== undefined && rest !== '' && !/[:：]\*\*|\*\*[:： ]|\*\*[(（]/.test(content)) return undefined;
  return sectionLength.test(rest) ? { title: title + rest } : { title, rest };
}

/** Any other phrase that stands alone in 【】, in bold or over a line of dashes. */
function guessHeading(content: string, isUnderlined: boolean): Heading | undefined {
  const bracketed = /^(?:\*\*)?【([^【】]+)】(?:\*\*)?$/.exec(content)?.[1];
  const title = bracketed ?? boldLine.exec(content)?.slice(1).join('') ?? (isUnderlined ? content : '');
  const isTitle = looksLikeTitle(title) && !/^[(（]|【/.test(title) && readCue(title) === undefined;
  return isTitle ? { title } : undefined;
}

/** `*掌声*` on a line of its own. */
function starredCue(content: string): string | undefined {
  const name = /^\*{1,3}([^*]{2,20})\*{1,3}$/.exec(content)?.[1];
  const isCue = name !== undefined && readCue(name)?.every((cue) => 'durationMs' in cue);
  return isCue ? `[${name}]` : undefined;
}
