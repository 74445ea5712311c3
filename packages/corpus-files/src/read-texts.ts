import { badInput } from '@openmic/errors';
import { walk, type WalkOptions } from './files/walk.ts';
import { type Skipped, skippedFile } from './record.ts';
import { decodeFile } from './text/decode.ts';

export interface TextFile {
  kind: 'text';
  name: string;
  /** With `\n` line ends. They can be read until the next file is asked for. */
  pieces: AsyncIterable<string>;
}

/** The decoded files of a file, folder, zip or hub data set, for a caller with a format of its own. */
export async function* readTexts(input: string, options: WalkOptions): AsyncIterable<TextFile | Skipped> {
  for await (const walked of walk(input, options)) {
    if (walked.kind === 'skipped') {
      yield walked;
      continue;
    }
    const { file, kind } = walked;
    if (kind === 'text') yield { kind, name: file.name, pieces: decodeFile(file, options.encoding) };
    else if (file.member) yield skippedFile(file.name, 'unsupported', `a ${kind} file, not text`);
    else throw badInput(`${file.name} is a ${kind} file, not text.`, 'Save it as plain text.');
  }
}
