import { badInput } from '@openmic/errors';
import { collectionName } from './files/list-input.ts';
import { isReadmeOrLicence } from './files/side-files.ts';
import { walk } from './files/walk.ts';
import type { ReadOptions } from './options.ts';
import { readFile } from './read-file.ts';
import { type CorpusRecord, type Found, type SkipReason, skippedFile, wholeFile } from './record.ts';
import { cleanText, readNumber } from './text/clean.ts';
import { decoderFor } from './text/decode.ts';

/** What spreadsheets and data frames write for a missing value. */
const nothing = /^(?:|n\/?a|nan|null|none|undefined|#[a-z/0]+[!?]?)$/i;

/**
 * Every record of a file, folder, zip or hub data set, as a joke or as skipped. A `bad-input` error can come after many
 * records, so read to the end before storing any.
 */
export async function* readCollection(input: string, options: ReadOptions): AsyncIterable<CorpusRecord> {
  if (options.encoding !== undefined) decoderFor(options.encoding);
  if (isReadmeOrLicence(input)) return yield skippedFile(input, 'side-file', 'it describes the collection');
  const source = collectionName(input);
  const reasons = new Set<SkipReason>();
  let anyRecord = false;
  let anyJoke = false;
  for await (const walked of walk(input, options)) {
    if (walked.kind === 'skipped') {
      yield walked;
      continue;
    }
    let empty = true;
    for await (const found of readFile(walked, options)) {
      const record = toRecord(found, walked.file.name, source);
      empty = false;
      if (record.kind === 'joke') {
        anyJoke = true;
        record.source = options.source ?? record.source;
      } else {
        reasons.add(record.reason);
        anyRecord ||= record.reason !== 'heading' && record.place.at !== wholeFile;
      }
      yield record;
    }
    if (empty) yield skippedFile(walked.file.name, 'empty', 'the file has no records');
  }
  if (anyJoke) return;
  if (reasons.has('crosstalk')) {
    throw badInput(
      `${input} holds crosstalk scripts, whose lines are not jokes on their own.`,
      'Turn them into stand-up with `openmic corpus convert`, and import what that writes. If they are jokes after all, add --column 1.',
    );
  }
  if (!anyRecord) {
    throw badInput(
      `${input} is empty: it holds no jokes.`,
      'Jokes are read from JSON, JSON Lines, CSV, TSV, xlsx, Parquet and plain text.',
    );
  }
}

function toRecord(found: Found, file: string, source: string): CorpusRecord {
  const place = { file, at: found.at || wholeFile };
  if ('reason' in found)
    return { kind: 'skipped', place, reason: found.reason, ...(found.detail && { detail: found.detail }) };
  if ('exported' in found) return { kind: 'joke', place, ...present(found.exported) };
  const text = cleanText(found.text);
  if (nothing.test(text)) return { kind: 'skipped', place, reason: 'empty' };
  if (text.includes('\uFFFD')) {
    return {
      kind: 'skipped',
      place,
      reason: 'damaged',
      detail: 'it has characters that were lost in a change of encoding',
    };
  }
  if (!/\p{L}/u.test(text))
    return { kind: 'skipped', place, reason: 'not-a-joke', detail: 'it has no words' };
  const title = cleanText(found.title ?? '').replaceAll('\n', ' ');
  const usable = !nothing.test(title) && !title.includes('\uFFFD');
  return {
    kind: 'joke',
    place,
    ...present({ text, source, title: usable ? title : undefined, rating: readNumber(found.rating) }),
  };
}

function present<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}
