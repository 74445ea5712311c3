import type { Timeline } from '@openmic/markup';
import { toPhrases } from './phrases.ts';

const lineEms = 16;
const fullWidthOffset = 0xfee0;

export function toSrt(timeline: Timeline): string {
  return toPhrases(timeline, { ems: lineEms })
    .filter(({ startMs, endMs }) => endMs > startMs)
    .map(({ text, startMs, endMs }, index) => {
      return `${index + 1}\n${timestamp(startMs)} --> ${timestamp(endMs)}\n${asPlainText(text)}\n\n`;
    })
    .join('');
}

/** SRT has no escapes, so whatever a player would read as a tag, override or timing becomes its full-width twin. */
function asPlainText(text: string): string {
  return text.replaceAll(/[<>{}\\]|&(?=#?\w+;)/gu, (mark) => {
    return String.fromCodePoint(mark.charCodeAt(0) + fullWidthOffset);
  });
}

function timestamp(ms: number): string {
  return new Date(ms).toISOString().slice(11, 23).replace('.', ',');
}
