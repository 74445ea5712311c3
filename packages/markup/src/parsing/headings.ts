import { toSimplified } from '../speech/to-simplified.ts';
import { readCue } from './read-cue.ts';
import type { SourceLine } from './source-lines.ts';
import { lineMarkers } from './strip-formatting.ts';

export interface Block extends SourceLine {
  isHeading: boolean;
}

const ordinal = '[一二三四五六七八九十\\d]{1,3}';
const sectionName = new RegExp(
  `^(?:${ordinal}[、.] ?)?(?:开场白?|开头|开篇|引入|引子|正文|主体|过渡|高潮|结尾|收尾|结束语?|尾声|返场|标题|第${ordinal}(?:段|部分|幕|节|个段子)|(?:段子|段落|部分|part|bit|section) ?${ordinal}|opening|intro|hook|closing|ending|outro)(?:$|[ :：(（·/|—-])`,
  'i',
);
const hashHeading = /^(?:[#＃]{2,}|[#＃] |[#＃]$|#(?=[^#\d，。！？]+$))/;
const boldLine = /^(?:\*{2,3}([^*]+)\*{2,3}|__([^_]+)__)[:：]?$/;
const labelled = /^(?:\*\*)?(?:[【[]([^【】[\]]{1,30})[】\]](?:\*\*)?|(?<=\*\*)([^*]{1,30})\*\*)[:： ]*(.*)$/;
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
  // Where sections have # headings, a bold line is a stressed line.
  const hasHashSections =
    bare.filter((text) => hashHeading.test(text)).length > 1 || bare.some((text) => text.startsWith('##'));
  const lastWritten = bare.findLastIndex((text) => text !== '');
  const blocks: Block[] = [];
  for (const [index, { line, text }] of lines.entries()) {
    const content = bare[index] ?? '';
    if (content === '') continue;
    const heading = (title: string): Block => ({
      line,
      text: unwrap(title).replace(/[:：]$/, ''),
      isHeading: true,
    });
    const previous = blocks.at(-1);
    const completesSentence = previous?.isHeading === false && /[，,：:—…]$/.test(previous.text);
    const canOpenSection = index < lastWritten && !completesSentence;

    const bold = boldLine.exec(content)?.slice(1).join('');
    const [, bracketed, boldLabel, rest = ''] = labelled.exec(content) ?? [];
    const label = bracketed ?? boldLabel;
    const isUnderlined = /^(?:={3,}|-{3,})$/.test(lines[index + 1]?.text ?? '') && !bare[index - 1];

    if (hashHeading.test(content)) {
      blocks.push(heading(content.replace(/^[#＃]+/, '').replace(/ #{1,6}$/, '')));
    } else if (bold !== undefined && !hasBrackets(bold) && isTimed(bold)) {
      blocks.push({ line, text: `[${bold}]`, isHeading: false });
    } else if (label !== undefined && namesSection(label)) {
      blocks.push(heading(label));
      if (/^[(（][^()（）]*\d[^()（）]*[)）]$/.test(rest) && !isTimed(rest.slice(1, -1))) continue;
      if (rest !== '') blocks.push({ line, text: rest, isHeading: false });
    } else if (bracketed !== undefined && rest === '') {
      const isTitle =
        content.includes('【') && canOpenSection && !hasHashSections && readCue(bracketed) === undefined;
      blocks.push(isTitle ? heading(bracketed) : { line, text, isHeading: false });
    } else {
      const title = bold ?? (isUnderlined ? content : '');
      const isTitle = canOpenSection && !hasHashSections && looksLikeTitle(title) && !hasBrackets(title);
      blocks.push(isTitle ? heading(title) : { line, text, isHeading: false });
    }
  }
  return blocks;
}

function hasBrackets(text: string): boolean {
  return /[[【]|^[(（]/.test(text);
}

function isTimed(text: string): boolean {
  return text.length > 1 && (readCue(text)?.every((cue) => 'durationMs' in cue) ?? false);
}
