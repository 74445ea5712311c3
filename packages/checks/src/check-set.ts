import type { Finding, Performance } from '@openmic/markup';
import { checkDialogueFormat } from './dialogue-format.ts';
import { checkLength } from './length.ts';
import { checkPreachyEnding } from './preachy-ending.ts';
import { checkRepetition } from './repetition.ts';
import { spokenLines } from './spoken-lines.ts';
import { checkTaboo } from './taboo.ts';

export interface CheckOptions {
  minSeconds?: number | undefined;
  maxSeconds?: number | undefined;
  /** Terms that must not occur. */
  avoid?: readonly string[] | undefined;
}

/**
 * What code can tell is wrong with a set, ordered by line. The parser's own findings stay in
 * `performance.findings`. A finding blocks approval, so each rule would rather miss than accuse.
 */
export function checkSet(performance: Performance, options: CheckOptions = {}): Finding[] {
  const lines = spokenLines(performance);
  return [
    ...checkLength(performance, options.minSeconds, options.maxSeconds),
    ...checkTaboo(lines, options.avoid ?? []),
    ...checkRepetition(lines),
    ...checkDialogueFormat(lines),
    ...checkPreachyEnding(lines),
  ].toSorted((one, other) => one.line - other.line);
}
