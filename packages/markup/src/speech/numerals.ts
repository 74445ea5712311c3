const digitNames = '零一二三四五六七八九';
const places = ['', '十', '百', '千'];
const longestCardinal = 12;

/** Digit by digit, as in a year: 2024 is 二零二四. */
export function readDigits(digits: string): string {
  return digits.replaceAll(/\d/g, (digit) => digitNames.charAt(Number(digit)));
}

/** Digit by digit with 幺 for 1, as in a phone or room number. */
export function readCode(digits: string): string {
  return readDigits(digits).replaceAll('一', '幺');
}

/** A whole number below 10^12: 12200 is 一万两千二百. */
export function readInteger(value: number): string {
  return value === 0 ? '零' : readGroups(value).replace(/^一十/, '十').replace(/^二百/, '两百');
}

/** A number as written, with any thousands separators and decimals. */
export function readNumber(written: string): string {
  const [whole = '', decimals] = written.replaceAll(',', '').split('.');
  const isCode = whole.length > longestCardinal || /^0\d/.test(whole);
  const head = isCode ? readDigits(whole) : readInteger(Number(whole));
  return decimals === undefined ? head : `${head}点${readDigits(decimals)}`;
}

function readGroups(value: number): string {
  for (const [size, name] of [
    [1e8, '亿'],
    [1e4, '万'],
  ] as const) {
    if (value < size) continue;
    const count = Math.floor(value / size);
    const rest = value % size;
    const zero = rest > 0 && rest < size / 10 ? '零' : '';
    return `${count === 2 ? '两' : readGroups(count)}${name}${zero}${rest > 0 ? readGroups(rest) : ''}`;
  }
  return [...String(value)]
    .map((digit, index, all) => (digit === '0' ? '零' : readDigits(digit) + places[all.length - 1 - index]))
    .join('')
    .replaceAll(/零+/g, '零')
    .replace(/零$/, '')
    .replace(/^二千/, '两千');
}
