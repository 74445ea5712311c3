import { cueScales, defaultCueMs, longestCueMs, shortestCueMs } from '../timing.ts';
import { timedNames } from './cue-names.ts';
import { quote } from './quote.ts';
import type { Instruction } from './read-cue.ts';

const amount = String.raw`-?\d+(?:[.,。]\d+)?|\.\d+|[零一二两三四五六七八九十]{1,3}(?:点[一二三四五六七八九])?|半`;
const unit = '毫秒|ms|milliseconds?|秒钟?|s|secs?|seconds?|分钟?|m|mins?|minutes?|个?小时|h|hours?';
const length = new RegExp(
  `^(?:约|大约|for )?(${amount})(?: ?[-~到至] ?(${amount}))? ?(${unit})?(半)?(?:左右)?$`,
);
const size = '长时间|短暂|长|短|long|short|big|small|brief';

const timedCues = timedNames.map(([kind, name]) => ({
  kind,
  pattern: new RegExp(`^(?:(${size}|[\\d.]+ ?(?:${unit})) ?)?(?:${name})(?![a-z])[ :=,_]*(.*)$`),
}));

/**
 * Reads a pause, laughter or applause from its folded name. In square brackets (`isCertain`), a name
 * that is set apart from a length that cannot be read is still that cue.
 */
export function readTimedCue(name: string, isCertain: boolean): Instruction[] | undefined {
  for (const { kind, pattern } of timedCues) {
    const match = pattern.exec(name);
    if (match === null) continue;
    const [, leading = '', trailing = ''] = match;
    const written = trailing.replaceAll(/^(?:time|duration) ?= ?|[()]|\/$/g, '').trim() || leading;
    const durationMs = readLength(written, defaultCueMs[kind]);
    if (durationMs !== undefined && durationMs >= shortestCueMs && durationMs <= longestCueMs) {
      return [{ kind, durationMs }];
    }
    const isSetApart = /^[a-z]+[ :=]|[:=]|\d/.test(name) && !/[,、+]\D/.test(name);
    if (durationMs === undefined && !(isCertain && isSetApart)) continue;
    const message =
      `${quote(written)} is not a length for ${kind}, so ${defaultCueMs[kind] / 1000}s is used. ` +
      `Write ${shortestCueMs}ms to ${longestCueMs / 1000}s, as in [${kind} 1.5s] or [${kind} 800ms].`;
    return [
      { kind: 'problem', rule: 'cue-length', message },
      { kind, durationMs: defaultCueMs[kind] },
    ];
  }
  return undefined;
}

function readLength(written: string, defaultMs: number): number | undefined {
  if (written === '') return defaultMs;
  if (/^(?:长|长时间|long|big)$/.test(written)) return defaultMs * cueScales.long;
  if (/^(?:短|短暂|short|small|brief)$/.test(written)) return defaultMs * cueScales.short;
  const match = length.exec(written);
  if (match === null) return undefined;
  const [, from = '', to = from, unitName = 's', half] = match;
  const value = (readAmount(from) + readAmount(to)) / 2 + (half === undefined ? 0 : 0.5);
  return Math.round(value * unitMs(unitName));
}

function unitMs(name: string): number {
  if (/^(?:毫|ms|milli)/.test(name)) return 1;
  if (/^[分m]/.test(name)) return 60_000;
  return /^[秒s]/.test(name) ? 1000 : 3_600_000;
}

function readAmount(written: string): number {
  if (written === '半') return 0.5;
  const digits = written
    .replaceAll('两', '二')
    .replace(/^十/, '一十')
    .replace(/十(?=$|点)/, '零')
    .replace('十', '')
    .replaceAll(/[零一二三四五六七八九]/g, (digit) => String('零一二三四五六七八九'.indexOf(digit)));
  return Number(digits.replace(/,(?=\d{3}$)/, '').replace(/[,。点]/, '.'));
}
