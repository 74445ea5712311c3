import { countCharacters } from '@openmic/markup';
import type { Cue, Timeline } from '@openmic/markup';
import { toGlyphs } from './glyphs.ts';
import type { Glyph } from './glyphs.ts';
import { textOf, toOneLine, widthOf, wrapGlyphs } from './wrap.ts';
import type { LineWidth } from './wrap.ts';

/** One line on screen. Phrases are in order and never overlap. */
export interface Phrase {
  text: string;
  /** UTF-16 offsets in `text`. */
  emphasis: { start: number; end: number }[];
  startMs: number;
  endMs: number;
}

type Speech = Extract<Cue, { kind: 'speech' }>;

const lingerMs = 600;
const lingerIntoReactionMs = 1500;
/** A shorter blank between two phrases would read as a flicker. */
const shortestBlankMs = 300;
/** A clause this short, such as `然后，`, would flash by on its own. */
const shortClauseEms = 3;
/** How long the voice rests at punctuation inside a cue. */
const restInSyllables = 1;

/** No phrase starts before its cue does, so the words after a pause stay hidden until they are spoken. */
export function toPhrases(timeline: Timeline, width: LineWidth): Phrase[] {
  const phrases = timeline.cues.flatMap((cue, index) => {
    if (cue.kind !== 'speech') return [];
    const next = timeline.cues[index + 1]?.kind;
    const linger = next === 'laughter' || next === 'applause' ? lingerIntoReactionMs : lingerMs;
    return phrasesOf(cue, width).map((phrase) => ({ ...phrase, endMs: phrase.endMs + linger }));
  });
  return phrases.map((phrase, index) => {
    const limitMs = phrases[index + 1]?.startMs ?? Math.floor(timeline.durationMs);
    return limitMs - phrase.endMs < shortestBlankMs ? { ...phrase, endMs: limitMs } : phrase;
  });
}

function phrasesOf(cue: Speech, width: LineWidth): Phrase[] {
  // Punctuation that a pause has parted from its sentence must not start a line.
  const text = toOneLine(cue.text)
    .replace(/^[ \p{Pe}\p{Pf}，。、；：！？,;!?]+/u, (marks) => ' '.repeat(marks.length))
    .trimEnd();
  const indent = text.length - text.trimStart().length;
  const glyphs = toGlyphs(text.slice(indent)).map((glyph) => ({ ...glyph, offset: glyph.offset + indent }));
  const lines = toClauses(glyphs, cue, width).flatMap((clause) => wrapGlyphs(clause, width));
  const lengths = lines.map((line, index) => {
    const rest = lines[index + 1]?.[0]?.follows === undefined ? 0 : restInSyllables;
    return Math.max(1, countCharacters(textOf(line))) + rest;
  });
  const msPerSyllable = (cue.endMs - cue.startMs) / lengths.reduce((sum, length) => sum + length, 0);
  let spoken = 0;
  return lines.map((line, index) => {
    const startMs = Math.ceil(cue.startMs + spoken * msPerSyllable);
    spoken += lengths[index] ?? 0;
    return { ...excerpt(cue, line), startMs, endMs: Math.round(cue.startMs + spoken * msPerSyllable) };
  });
}

/** A short lead-in shares a phrase with what follows, unless that would give a joke away. */
function toClauses(glyphs: readonly Glyph[], cue: Speech, width: LineWidth): Glyph[][] {
  const isPayoff = cue.beat === 'punchline' || cue.beat === 'callback';
  const clauses: Glyph[][] = [];
  for (const glyph of glyphs) {
    const open = clauses.at(-1);
    const isLeadIn = glyph.follows === 'clause' && !isPayoff && widthOf(open ?? [], width) <= shortClauseEms;
    if (open !== undefined && (glyph.follows === undefined || isLeadIn)) open.push(glyph);
    else clauses.push([glyph]);
  }
  return clauses;
}

function excerpt(cue: Speech, line: readonly Glyph[]): Pick<Phrase, 'text' | 'emphasis'> {
  const text = textOf(line).trimEnd();
  const offset = line[0]?.offset ?? 0;
  const emphasis = cue.emphasis
    .map(({ start, end }) => ({
      start: Math.max(0, start - offset),
      end: Math.min(text.length, end - offset),
    }))
    .filter(({ start, end }) => start < end);
  return { text, emphasis };
}
