import { toGlyphs } from './glyphs.ts';
import type { Glyph } from './glyphs.ts';

export interface LineWidth {
  /** The longest line, where a Han character is one em. */
  ems: number;
  /** The width of one glyph in ems. Without it, widths are estimated. */
  measure?: (glyph: string) => number;
}

/** Turns line breaks and control characters into spaces, one for one, so that offsets stay valid. */
export function toOneLine(text: string): string {
  return text.replaceAll(/[\p{Cc}\p{White_Space}\uFEFF]/gu, ' ');
}

export function textOf(glyphs: readonly Glyph[]): string {
  return glyphs.map((glyph) => glyph.text).join('');
}

export function widthOf(glyphs: readonly Glyph[], { measure = estimateEms }: LineWidth): number {
  return glyphs.reduce((sum, glyph) => sum + measure(glyph.text), 0);
}

function estimateEms(glyph: string): number {
  return /^[\p{Script=Latin} -~]/u.test(glyph) ? 0.5 : 1;
}

/**
 * Cuts glyphs into lines of about equal length at the cheapest breaks.
 * A line is too wide only when it holds no permitted break, such as a long run of exclamation marks.
 */
export function wrapGlyphs(glyphs: readonly Glyph[], width: LineWidth): Glyph[][] {
  const lines: Glyph[][] = [];
  let remaining = widthOf(glyphs, width);
  let start = 0;
  while (start < glyphs.length) {
    const end = remaining <= width.ems + 1e-6 ? glyphs.length : chooseBreak(glyphs, start, remaining, width);
    const line = glyphs.slice(start, end);
    lines.push(line);
    remaining -= widthOf(line, width);
    start = end;
  }
  return lines;
}

function chooseBreak(glyphs: readonly Glyph[], start: number, remaining: number, width: LineWidth): number {
  const lineCount = Math.ceil(remaining / width.ems);
  let best = { index: glyphs.length, cost: Infinity };
  let used = 0;
  for (let index = start; index < glyphs.length; index += 1) {
    const glyph = glyphs[index];
    if (glyph === undefined || (used > width.ems && best.cost < Infinity)) break;
    const addsLine = remaining - used > (lineCount - 1) * width.ems;
    const cost = glyph.breakCost + Math.abs(used - remaining / lineCount) + (addsLine ? 3 : 0);
    if (index > start && cost < best.cost) best = { index, cost };
    used += widthOf([glyph], width);
  }
  return best.index;
}

export function wrap(text: string, width: LineWidth): string[] {
  return wrapGlyphs(toGlyphs(toOneLine(text).trim()), width).map((line) => textOf(line).trim());
}
