import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import { badInput, describeError, type OpenMicError } from '@openmic/errors';
import { guessText } from '@openmic/markup';
import type { Entry, ZipFile } from 'yauzl';
import { type InputFile, onDisk } from './input-file.ts';

export interface ZipEntry {
  /** Only ever a label: nothing is written under it. */
  name: string;
  size: number;
  link: boolean;
  chunks: () => AsyncIterable<Buffer>;
}

export interface Zip extends AsyncDisposable {
  entries: ZipEntry[];
}

const unicodePathField = 0x7075;

/**
 * The sizes that the zip declares are charged before anything is unpacked, and an entry fails at the first byte beyond
 * its declared size, so the limit holds for real bytes.
 */
export async function openZip(file: InputFile): Promise<Zip> {
  const { openPromise, getFileNameLowLevel } = await import('yauzl');
  await using stack = new AsyncDisposableStack();
  const { path } = stack.use(await onDisk(file));
  let zip: ZipFile;
  let listed: Entry[];
  try {
    zip = await openPromise(path, { autoClose: false, decodeStrings: false, validateEntrySizes: true });
    stack.defer(() => zip.close());
    listed = await Array.fromAsync(zip.eachEntry());
  } catch (error) {
    throw damaged(file.name, error);
  }

  // Chinese Windows writes names in its own code page. All of them together are better evidence than one.
  const legacy = listed.map(({ fileNameRaw }) => fileNameRaw).filter((raw) => !isUtf8(raw));
  const guess = guessText(Buffer.concat(legacy.slice(0, 500)));
  const decoder = new TextDecoder(guess.plausible && guess.encoding === 'big5' ? 'big5' : 'gb18030');
  const nameOf = ({ fileNameRaw: raw, extraFields }: Entry): string => {
    if (extraFields.some(({ id }) => id === unicodePathField))
      return getFileNameLowLevel(0x800, raw, extraFields, false);
    return (
      isUtf8(raw) && (legacy.length === 0 || spellsChinese(raw)) ? raw.toString() : decoder.decode(raw)
    ).replaceAll('\\', '/');
  };

  const entries = listed.flatMap((entry) => {
    const name = nameOf(entry);
    file.allowance.spend(entry.uncompressedSize, `${file.name}, at ${name},`);
    const link = entry.externalFileAttributes >>> 28 === 0o12;
    const chunks = (): AsyncIterable<Buffer> => unpack(zip, entry, `${file.name}/${name}`);
    return name.endsWith('/') ? [] : [{ name, size: entry.uncompressedSize, link, chunks }];
  });
  const kept = stack.move();
  return { entries, [Symbol.asyncDispose]: () => kept.disposeAsync() };
}

/** A short GBK name can be valid UTF-8 by chance, but then it does not spell Chinese. */
function spellsChinese(raw: Buffer): boolean {
  return /\p{Script=Han}/u.test(raw.toString());
}

async function* unpack(zip: ZipFile, entry: Entry, name: string): AsyncIterable<Buffer> {
  if (entry.isEncrypted())
    throw badInput(`${name} is locked with a password.`, 'Unpack it yourself, and import the folder.');
  try {
    let checksum = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error('its checksum does not match');
  } catch (error) {
    throw damaged(name, error);
  }
}

export function damaged(name: string, error: unknown): OpenMicError {
  return badInput(
    `${name} is damaged and cannot be unpacked: ${describeError(error).replace(/\.$/, '')}.`,
    'Download or save it again.',
  );
}
