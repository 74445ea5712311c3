import { createRequire } from 'node:module';
import { simplifiedCharacters } from '../common-characters.ts';

/** Traditional forms that GB 2312 also holds. */
const sharedTraditional = '後於麽乾夥';

/** 著 stands for 着 in Taiwan, except in the words where it is read zhù. */
const particleZhe = /(?<![显名原土巨专昭卓编论拙合所遗译])著(?![名作称书述者])/g;

type Converter = (text: string) => string;

let convert: Converter | undefined;
let notSimplified: RegExp | undefined;

/**
 * The text in Simplified script, with the same UTF-16 length, so that offsets carry over.
 * The dictionary is loaded only when a character outside everyday Simplified Chinese occurs.
 */
export function toSimplified(text: string): string {
  const converted = mayBeTraditional(text) ? convertKeepingLength(text) : text;
  return converted.replaceAll(particleZhe, '着').replaceAll('妳', '你');
}

function mayBeTraditional(text: string): boolean {
  if (notSimplified === undefined) {
    const everyday = [...simplifiedCharacters()].filter(
      (character) => !sharedTraditional.includes(character),
    );
    notSimplified = new RegExp(`[[\\u3400-\\u9fff]--[${everyday.join('')}]]`, 'v');
  }
  return notSimplified.test(text);
}

function convertKeepingLength(text: string): string {
  convert ??= loadConverter();
  const converted = [...convert(text)];
  return [...text]
    .map((original, index) => (converted[index]?.length === original.length ? converted[index] : original))
    .join('');
}

/** With `require`, because callers are synchronous. */
function loadConverter(): Converter {
  const opencc: { Converter(options: { from: string; to: string }): Converter } = createRequire(
    import.meta.url,
  )('opencc-js/t2cn');
  return opencc.Converter({ from: 't', to: 'cn' });
}
