import { isAscii, isUtf8 } from 'node:buffer';
import { TextDecoder } from 'node:util';
import { badInput } from '@openmic/errors';
import { guessText, isGarbled } from '@openmic/markup';
import type { InputFile } from '../files/input-file.ts';

const evidenceBytes = 1 << 15;
const formats = 'Use JSON, JSON Lines, CSV, TSV, xlsx, Parquet or plain text, alone or in a folder or zip.';
const nameIt = 'If it is text, name its encoding with --encoding, or save it as UTF-8.';

const signatures: [RegExp, string, string][] = [
  [/^\xd0\xcf.\xe0/, 'an old or password-protected Office file', 'Save it as xlsx or CSV, with no password.'],
  [/^(?:Rar!|7z\xbc\xaf)/, 'a RAR or 7z archive', 'Unpack it, and import the folder.'],
  [/^%PDF-/, 'a PDF', formats],
  [/^\{\\rtf/, 'a rich text (RTF) document', 'Save it as plain text.'],
];

// oxlint-disable-next-line no-control-regex
const controlCharacters = /[\0-\x08\x0e-\x1a\x1c-\x1f]/g;

/** The file's text in pieces, with `\n` line ends. Bytes that are not valid in its encoding become U+FFFD. */
export async function* decodeFile(file: InputFile, encoding: string | undefined): AsyncIterable<string> {
  let held = '';
  let first = true;
  for await (const piece of decodePieces(file, encoding)) {
    const text = held + (first ? piece.replace(/^\uFEFF/, '') : piece);
    first = false;
    // The rest of a line end may be in the next piece.
    held = text.endsWith('\r\r') ? '\r\r' : text.endsWith('\r') ? '\r' : '';
    yield text.slice(0, text.length - held.length).replaceAll(/\r\r?\n|\r/g, '\n');
  }
  yield '\n'.repeat(held.length);
}

async function* decodePieces(file: InputFile, encoding: string | undefined): AsyncIterable<string> {
  let decoder: TextDecoder | undefined;
  let waiting = Buffer.alloc(0);
  let atStart = true;
  for await (const chunk of file.chunks()) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    waiting = Buffer.concat([waiting, chunk]);
    if (waiting.length < evidenceBytes) continue;
    if (atStart) refuseKnownBinary(waiting, file.name);
    atStart = false;
    // ASCII reads the same in every candidate, so the choice waits for enough of something else.
    const plain = encoding !== undefined || waiting.includes(0) ? 0 : asciiPrefix(waiting);
    if (plain > 0) {
      yield refuseBinary(waiting.toString('latin1', 0, plain), file.name);
      waiting = waiting.subarray(plain);
      if (waiting.length < evidenceBytes) continue;
    }
    decoder = chooseDecoder(waiting, encoding, file.name);
    yield decoder.decode(waiting, { stream: true });
  }
  if (decoder) return yield decoder.decode();
  if (atStart) refuseKnownBinary(waiting, file.name);
  yield chooseDecoder(waiting, encoding, file.name).decode(waiting);
}

function asciiPrefix(bytes: Buffer): number {
  return isAscii(bytes) ? bytes.length : bytes.findIndex((byte) => byte > 0x7f);
}

function refuseKnownBinary(start: Buffer, name: string): void {
  const known = signatures.find(([signature]) => signature.test(start.toString('latin1', 0, 8)));
  if (known) throw badInput(`${name} is ${known[1]}, which cannot be imported.`, known[2]);
}

function refuseBinary(text: string, name: string): string {
  const controls = text.match(controlCharacters)?.length ?? 0;
  if (controls > 2 + text.length / 50) throw badInput(`${name} is a binary file, not text.`, formats);
  return text;
}

function chooseDecoder(sample: Buffer, encoding: string | undefined, name: string): TextDecoder {
  const label = encoding === undefined || hasMark(sample) ? guessEncoding(sample, name) : encoding;
  const text = refuseBinary(decoderFor(label).decode(sample), name);
  const invalid = text.match(/\uFFFD/g)?.length ?? 0;
  if (encoding !== undefined && invalid > 2 + text.replaceAll(/\p{ASCII}/gu, '').length / 20) {
    throw badInput(`${name} is not ${encoding}.`, 'Leave out --encoding, or name another.');
  }
  if (isGarbled(text)) {
    throw badInput(
      `${name} is garbled when read as ${label}: its Chinese was opened or saved in the wrong encoding.`,
      encoding === undefined
        ? 'Go back to the original and save it as UTF-8.'
        : 'Leave out --encoding, or name another.',
    );
  }
  return decoderFor(label);
}

function hasMark(sample: Buffer): boolean {
  return /^(?:efbbbf|fffe|feff)/.test(sample.toString('hex', 0, 3));
}

function guessEncoding(sample: Buffer, name: string): string {
  // The sample may end inside a character.
  const whole = [0, 1, 2, 3]
    .map((cut) => sample.subarray(0, sample.length - cut))
    .find((bytes) => isUtf8(bytes));
  const guess = guessText(sample.length >= evidenceBytes && whole ? whole : sample);
  if (guess.plausible) return guess.encoding;
  refuseBinary(guess.text, name);
  throw badInput(`${name} is a binary file, or text in none of UTF-8, UTF-16, GB18030 and Big5.`, nameIt);
}

export function decoderFor(encoding: string): TextDecoder {
  const label = encoding
    .toLowerCase()
    .replace(/^(?:cp936|gbk|gb2312)$/, 'gb18030')
    .replace('cp950', 'big5')
    .replace(/^utf-?16-?/, 'utf-16')
    .replace('utf-8-sig', 'utf-8');
  try {
    return new TextDecoder(label);
  } catch {
    throw badInput(
      `${JSON.stringify(encoding)} is not an encoding.`,
      'Use utf-8, utf-16le, utf-16be, gb18030 or big5.',
    );
  }
}
