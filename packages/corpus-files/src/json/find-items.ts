import type { ReadOptions } from '../options.ts';
import { namesTheJoke, plainName, roleOf } from '../tables/column-names.ts';
import { hangTogether, standsAlone } from '../text/dialogue.ts';
import { alternatesWithTitles, isSentence, mean, share, wordCount } from '../text/shape.ts';
import { fieldAt, type JsonValue } from './json-values.ts';

/** One thing in a JSON document that may be a joke. */
export type Item = { at: string } & (
  | { kind: 'record'; fields: Record<string, string> }
  | { kind: 'row'; cells: string[] }
  | { kind: 'text'; text: string; title?: string | undefined }
);

export type Wishes = Pick<ReadOptions, 'column' | 'split'>;

type Fields = Record<string, unknown>;

const linesOfOne = /^(?:lines|paragraphs|sentences|dialog(?:ue)?)$/i;

/** Goes down through wrappers and chapters to the records or texts. */
export function* findItems({ at, key, listed, value }: JsonValue, wishes: Wishes): Iterable<Item> {
  if (Array.isArray(value)) {
    if (
      listed &&
      value.length > 1 &&
      value.length <= 50 &&
      value.every(isPlain) &&
      share(value, isProse) <= 0.6
    ) {
      return yield { at, kind: 'row', cells: value.map(toText) };
    }
    for (const [index, member] of value.entries()) {
      yield* findItems({ at: `${at}[${index}]`, key, listed: true, value: member }, wishes);
    }
  } else if (!isObject(value)) {
    yield {
      at,
      kind: 'text',
      text: toText(value),
      title: !listed && /\p{Script=Han}/u.test(key) ? key : undefined,
    };
  } else {
    yield* findInObject({ at, key, listed, value }, wishes);
  }
}

function* findInObject({ at, listed, value }: JsonValue & { value: Fields }, wishes: Wishes): Iterable<Item> {
  const { column, split } = wishes;
  const entries = Object.entries(value);
  const joins = (name: string, member: unknown): boolean =>
    listed && split !== 'line' && isOneText(name, member);
  const isWanted = (name: string): boolean =>
    column === undefined ? namesTheJoke(name) : plainName(name) === plainName(column);
  const record = (): Item => ({ at, kind: 'record', fields: flatten(value) });
  if (
    entries.some(([name, member]) => isWanted(name) && (typeof member === 'string' || joins(name, member)))
  ) {
    return yield record();
  }
  if (listed && entries.every(([, member]) => isPlain(member))) return yield record();
  if (
    lastReply(value) !== undefined ||
    entries.some(([name, member]) => linesOfOne.test(name) && joins(name, member))
  )
    return yield record();

  const table = listed ? undefined : transpose(entries);
  if (table) {
    for (const [index, row] of table.entries())
      yield { at: `${at}[${index}]`, kind: 'record', fields: flatten(row) };
    return;
  }
  const nested = entries.filter(
    ([name, member]) =>
      (listed ? holdsList(member) : !isPlain(member) && holdsProse(member)) &&
      (isWanted(name) || roleOf(name) !== 'other'),
  );
  const wanted = nested.filter(([name]) => isWanted(name));
  const lists = nested.filter(([, member]) => holdsList(member));
  // Beside a list of jokes, `meta` and its like describe the collection.
  const members = [wanted, lists.length > 0 && lists.length >= nested.length / 2 ? lists : nested].find(
    ({ length }) => length > 0,
  );
  // With nothing nested, an object that stands alone may map titles or numbers to jokes.
  const isMap =
    !listed &&
    !at.includes('.') &&
    entries.length > 1 &&
    entries.every(([name]) => !roleOf(name)) &&
    share(entries, ([, member]) => isProse(member)) >= 0.8;
  if (!members && !isMap) return yield record();
  for (const [key, member] of members ?? entries) {
    yield* findItems({ at: fieldAt(at, key), key, listed: false, value: member }, wishes);
  }
}

/** A table stored by column, as pandas and `datasets` write it. */
function transpose(entries: [string, unknown][]): Fields[] | undefined {
  const columns = entries.map(([name, member]) => ({
    name,
    cells: isPlain(member) ? [] : Object.values(member as object),
  }));
  const length = columns[0]?.cells.length ?? 0;
  const regular = columns.every(({ cells }) => cells.length === length && cells.every(isPlain));
  const indexed = entries.every(
    ([, member]) => !isPlain(member) && Object.keys(member as object).every((name) => /^\d+$/.test(name)),
  );
  if (columns.length < 2 || length === 0 || !regular || !indexed || !columns.some(({ name }) => roleOf(name)))
    return undefined;
  return Array.from({ length }, (_, index) =>
    Object.fromEntries(columns.map(({ name, cells }) => [name, cells[index]])),
  );
}

/** Whether a list holds the lines of one joke, rather than several jokes. */
function isOneText(name: string, value: unknown): boolean {
  if (!Array.isArray(value) || !value.every((line) => typeof line === 'string')) return false;
  if (linesOfOne.test(name)) return true;
  // Chinese has no plural, so these names say nothing of how many.
  if (/^(?:笑话|段子)$/.test(plainName(name))) return value.length <= 20 && hangTogether(value);
  if (value.length >= 3 && value.every(standsAlone)) return false;
  return (
    !name.endsWith('s') &&
    value.length <= 20 &&
    !alternatesWithTitles(value) &&
    mean(value.map(wordCount)) < 30
  );
}

/** Nested fields get dotted names. */
function flatten(
  value: Fields,
  prefix = '',
  fields: Record<string, string> = Object.create(null),
): Record<string, string> {
  for (const [name, member] of Object.entries(value)) {
    if (isObject(member)) flatten(member, `${prefix}${name}.`, fields);
    else if (!Array.isArray(member)) fields[prefix + name] = toText(member);
    else if (member.every(isPlain))
      fields[linesOfOne.test(name) && !('text' in value) ? `${prefix}text` : prefix + name] = member
        .map(toText)
        .join('\n');
  }
  const reply = lastReply(value);
  if (reply !== undefined) fields[`${prefix}text`] ??= reply;
  return fields;
}

/** In a chat record, what the assistant said last. */
function lastReply({ messages, conversations }: Fields): string | undefined {
  const turns = messages ?? conversations;
  if (!Array.isArray(turns)) return undefined;
  const reply = turns
    .filter(isObject)
    .findLast(({ role, from }) => role === 'assistant' || from === 'gpt' || from === 'assistant');
  return reply && toText(reply.content ?? reply.value);
}

function holdsProse(value: unknown): boolean {
  return isPlain(value) ? isProse(value) : Object.values(value as object).some(holdsProse);
}

function holdsList(value: unknown): boolean {
  return Array.isArray(value) ? holdsProse(value) : isObject(value) && Object.values(value).some(holdsList);
}

function isProse(value: unknown): boolean {
  return typeof value === 'string' && isSentence(value);
}

function isObject(value: unknown): value is Fields {
  return !isPlain(value) && !Array.isArray(value);
}

function isPlain(value: unknown): boolean {
  return typeof value !== 'object' || value === null || value instanceof Date || ArrayBuffer.isView(value);
}

function toText(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint'
    ? String(value)
    : '';
}
