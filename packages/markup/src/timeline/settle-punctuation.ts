import type { Part, PerformedLine, WordsPart } from '../performance.ts';

export const openingMark = /[“‘「『《〈（(]/;

const soundless = /^[^\p{L}\p{N}]*$/u;
const closingRun = /^(?:[，。！？、；：”’」』》〉）)!?,;: ]|\.(?!\d)|…|—)*/;

/**
 * The line's parts with punctuation moved across cues to the words it belongs to, so that in
 * `包[/pace]。` the full stop stays with 包 and is no piece of its own.
 */
export function settlePunctuation({ text, parts }: PerformedLine): Part[] {
  const settled: Part[] = [];
  let previous: WordsPart | undefined;
  let start = 0;
  for (const part of parts) {
    if (part.kind !== 'words') {
      settled.push(part);
      continue;
    }
    const words = text.slice(part.start, part.end);
    if (previous !== undefined && start === part.start) {
      previous.end = start += closingRun.exec(words)?.[0].length ?? 0;
    }
    let end = part.end;
    while (end > start && end < text.length && openingMark.test(text.charAt(end - 1))) end--;
    const isSoundless = soundless.test(words) && !/[+=×÷&@℃]/.test(words);
    if (!isSoundless) {
      previous = { ...part, start, end };
      settled.push(previous);
      start = end;
    } else if (previous !== undefined && (start >= part.start || end === text.length)) {
      previous.end = start = end;
    }
  }
  return settled;
}
