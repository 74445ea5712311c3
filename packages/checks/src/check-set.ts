import { estimateTimeline, type Finding, type Performance } from '@openmic/markup';
import { checkCallbacks } from './callbacks.ts';
import { checkDialogueFormat } from './dialogue-format.ts';
import { checkExplainedJoke } from './explained-joke.ts';
import { checkLaughs } from './laughs.ts';
import { checkLength } from './length.ts';
import { checkPreachyEnding } from './preachy-ending.ts';
import { checkRepetition } from './repetition.ts';
import { spokenLines } from './spoken-lines.ts';
import { checkTaboo } from './taboo.ts';
import { checkWrittenRegister } from './written-register.ts';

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
  const timeline = estimateTimeline(performance);
  const seconds = timeline.durationMs / 1000;
  return [
    ...checkLength(timeline, options.minSeconds, options.maxSeconds),
    ...checkTaboo(lines, options.avoid ?? []),
    ...checkRepetition(lines),
    ...checkDialogueFormat(lines),
    ...checkPreachyEnding(lines),
    ...checkExplainedJoke(lines),
    ...checkWrittenRegister(lines),
    ...checkLaughs(performance, seconds),
    ...checkCallbacks(lines, seconds),
  ].toSorted((one, other) => one.line - other.line);
}
