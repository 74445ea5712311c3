import { readFile } from 'node:fs/promises';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { describeError, OpenMicError } from '@openmic/errors';
import { create } from 'fontkit';

export interface Typeface {
  /** The value for a pen's `font`. */
  sized(pixels: number): string;
  /** The text without what the font lacks, which the canvas would draw as a box or from a system font. */
  drawable(text: string): string;
  /** The width of the drawable text. */
  ems(text: string): number;
}

/** The canvas keeps a font for the life of the process, so each file is registered once. */
const typefaces = new Map<string, Promise<Typeface>>();
let familyCount = 0;

export async function loadTypeface(path: string): Promise<Typeface> {
  const typeface = typefaces.get(path) ?? readTypeface(path);
  typefaces.set(path, typeface);
  try {
    return await typeface;
  } catch (cause) {
    typefaces.delete(path);
    throw new OpenMicError('bad-font', `The font ${path} cannot be used: ${describeError(cause)}`, {
      hint: 'Run `openmic doctor` to check the font.',
      cause,
    });
  }
}

async function readTypeface(path: string): Promise<Typeface> {
  const bytes = await readFile(path);
  const file = create(bytes);
  const font = 'fonts' in file ? file.fonts[0] : file;
  const has = (character: string): boolean =>
    font?.hasGlyphForCodePoint(character.codePointAt(0) ?? 0) === true;
  if (!has('麦')) throw new Error('it has no Simplified Chinese characters');
  familyCount += 1;
  const family = `openmic-${familyCount}`;
  if (GlobalFonts.register(bytes, family) === null) throw new Error('its format is not supported');

  const sized = (pixels: number): string => `${pixels}px "${family}"`;
  const ruler = createCanvas(1, 1).getContext('2d');
  ruler.font = sized(100);

  function drawable(text: string): string {
    const visible = text.normalize('NFC').replaceAll(/[\p{Default_Ignorable_Code_Point}\u20E3]/gu, '');
    // Styled letters such as 𝐀 have a plain form that the font may hold.
    return Array.from(visible)
      .flatMap((character) =>
        has(character) ? character : Array.from(character.normalize('NFKC')).filter(has),
      )
      .join('');
  }

  return { sized, drawable, ems: (text) => Math.round(ruler.measureText(drawable(text)).width) / 100 };
}
