import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { badInput, describeError } from '@openmic/errors';

/** Far more than the anecdotes of one show can fill. */
const mostBytes = 64 * 1024;

/** The paragraphs of a UTF-8 file. */
export async function anecdotesIn(path: string): Promise<string[]> {
  const fault = (cause: string): Error =>
    badInput(
      `--anecdotes-file ${path} ${cause}.`,
      'Give a UTF-8 text file with a blank line between anecdotes.',
    );
  const bytes = await buffer(createReadStream(path, { end: mostBytes })).catch((error: unknown) => {
    throw fault(`cannot be read: ${describeError(error)}`);
  });
  if (bytes.length > mostBytes) throw fault(`is larger than ${mostBytes / 1024} KB`);
  const text = bytes.toString().trim();
  if (text.includes('\uFFFD') || text.includes('\0')) throw fault('is not UTF-8 text');
  if (text === '') throw fault('is empty');
  return text.split(/\n\s*\n/);
}
