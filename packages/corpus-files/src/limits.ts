import { badInput, type OpenMicError } from '@openmic/errors';

export const defaultUnpackLimit = 1e9;

/** Archives inside archives. A workbook counts as one. */
export const deepestArchive = 4;

/** Characters in one line, cell or JSON string. */
export const longestValue = 2_000_000;

/** Records that are looked at before a file's layout is decided. */
export const sampleSize = 200;

export function tooLong(name: string, at: string): OpenMicError {
  return badInput(
    `${name}, ${at}: one value runs past ${longestValue.toLocaleString('en')} characters.`,
    'Put each joke on a line, in a cell or in a JSON string of its own.',
  );
}
