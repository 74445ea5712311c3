import type { Finding, Performance, Report } from '../performance.ts';
import { toBlocks } from './headings.ts';
import { leaveOutChat } from './leave-out-chat.ts';
import { type NumberedLine, performLines } from './perform-lines.ts';
import { quote } from './quote.ts';
import { scanLine } from './scan-line.ts';
import { sourceLines } from './source-lines.ts';
import { stripFormatting } from './strip-formatting.ts';

const mostFindings = 200;

/** `[filler]呃[/filler]`, written like the cues that enclose words. */
const enclosedFiller = /\[filler\]([^[\]]{1,20})\[\/filler\]/gi;

/** Reads a script, with or without cues. It never throws, and takes time in proportion to the source. */
export function parseMarkup(source: string): Performance {
  const findings = new Map<string, Finding>();
  let isOverflowing = false;
  const report: Report = (finding) => {
    if (findings.size < mostFindings) findings.set(`${finding.line} ${finding.message}`, finding);
    else isOverflowing = true;
  };

  const drafts: { title: string; line: number; lines: NumberedLine[] }[] = [];
  for (const { line, text: written, isHeading } of toBlocks(leaveOutChat(sourceLines(source), report))) {
    const scanned = scanLine(written.replaceAll(enclosedFiller, '[filler $1]'));
    const { text, marks } = isHeading ? scanned : stripFormatting(scanned);
    for (const { instruction } of marks) {
      if (instruction.kind === 'problem')
        report({ rule: instruction.rule, line, message: instruction.message });
    }
    if (isHeading && /。./.test(text)) {
      const message = `${quote(text)} is a heading, and is not spoken. Move its sentences to a line of their own.`;
      report({ rule: 'speech-in-heading', line, message });
    }
    if (isHeading || drafts.length === 0)
      drafts.push({ title: isHeading ? text.trim() : '', line, lines: [] });
    drafts
      .at(-1)
      ?.lines.push(
        isHeading
          ? { line, text: '', marks: marks.map((mark) => ({ ...mark, offset: 0 })) }
          : { line, text, marks },
      );
  }

  const sections = drafts
    .map((draft) => ({ ...draft, lines: performLines(draft.lines, report) }))
    .filter(({ title, lines }) => title !== '' || lines.length > 0);
  const listed = [...findings.values()].toSorted((one, other) => one.line - other.line);
  if (isOverflowing) {
    const message = `Only the first ${mostFindings} problems are listed. Mend them and check again.`;
    listed.push({ rule: 'too-many-findings', line: 0, message });
  }
  return { sections, findings: listed };
}
