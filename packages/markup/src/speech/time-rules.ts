import { amountLead, measureWord, type NumberRule, numberRule } from './number-rule.ts';
import { readDigits, readInteger, readNumber } from './numerals.ts';

const durationLead = /(?:[了过等活攒干还要需]|整整|长达|将近|上下|距今|不吃不喝)$/;
const scoreLead = /(?:比分|比例|比例尺|赔率|比)[是为成:：]?$/;

function readClock(hours: number, minutes: number, seconds: number): string {
  const hour = `${hours === 2 ? '两' : readInteger(hours)}点`;
  if (seconds === 0 && minutes === 0) return hour;
  if (seconds === 0 && minutes === 30) return `${hour}半`;
  const minute = `${minutes > 0 && minutes < 10 ? '零' : ''}${readInteger(minutes)}分`;
  return hour + minute + (seconds > 0 ? `${readInteger(seconds)}秒` : '');
}

/** Dates, years, generations and clock times. */
export const timeRules: NumberRule[] = [
  numberRule(
    /^([12]\d{3})([-/.])(0?[1-9]|1[0-2])\2(0?[1-9]|[12]\d|3[01])(?!\d)([日号]?)/,
    ([, year = '', , month, day, suffix]) =>
      `${readDigits(year)}年${readInteger(Number(month))}月${readInteger(Number(day))}${suffix || '日'}`,
  ),
  numberRule(
    /^([01]?\d|2[0-4])[:：]([0-5]\d)(?:[:：]([0-5]\d))?(?!\d)(?:分(?![钟手开别]))?/,
    ([, hours, minutes, seconds], { before }) =>
      scoreLead.test(before) ? undefined : readClock(Number(hours), Number(minutes), Number(seconds)),
  ),
  numberRule(/^(\d{1,2}) ?([ap])m(?![a-z])/i, ([, hours, half = '']) => {
    return (half.toLowerCase() === 'a' ? '上午' : '下午') + readClock(Number(hours), 0, 0);
  }),
  numberRule(/^((?:19|20)\d\d)(?:[-~～–—至到])((?:19|20)\d\d)(?!\d)/, ([, from = '', to = ''], { after }) =>
    measureWord.test(after) && !after.startsWith('年') ? undefined : `${readDigits(from)}到${readDigits(to)}`,
  ),
  numberRule(/^[12]\d{3}(?= ?[年届级款])/, ([year = ''], { before, after }) => {
    const isRound = year.endsWith('00');
    const isDuration = durationLead.test(before) && !/[到生于]了$/.test(before);
    return isRound && (year !== '2000' || isDuration || /^年(?:[前后]|的?历史)/.test(after))
      ? undefined
      : readDigits(year);
  }),
  numberRule(/^(?:19[4-9]\d|20[0-3]\d)(?![\d%a-z]|[.,]\d)/i, ([year = ''], { before, after }) =>
    year.endsWith('00') || measureWord.test(after) || amountLead.test(before) ? undefined : readDigits(year),
  ),
  numberRule(/^(?:[5-9][05]|[01][05])(?= ?后)/, ([decade = '']) => readDigits(decade)),
  numberRule(/^[89][1-9](?= ?年)/, ([year = ''], { before }) =>
    durationLead.test(before) ? undefined : readDigits(year),
  ),
  numberRule(/^0([1-9])(?= ?[月日号点])/, ([, digit = ''], { before, after }) =>
    digit === '2' && after.startsWith('点')
      ? '两'
      : after.startsWith('号') && !before.endsWith('月')
        ? undefined
        : readNumber(digit),
  ),
];
