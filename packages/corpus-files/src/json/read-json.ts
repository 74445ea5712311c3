import { sampleSize } from '../limits.ts';
import { fromOwnRecord } from '../own-format.ts';
import { peek } from '../peek.ts';
import type { Found } from '../record.ts';
import { chooseColumns, NoJokeColumn } from '../tables/choose-columns.ts';
import { namesTheJoke, roleOf } from '../tables/column-names.ts';
import { readTable, type Row } from '../tables/read-table.ts';
import { share } from '../text/shape.ts';
import { withTitles } from '../text/titles.ts';
import { isInstruction, readInstruction } from './cfunset.ts';
import { findItems, type Item, type Wishes } from './find-items.ts';
import { fieldAt, type JsonValue } from './json-values.ts';

type Fields = Record<string, string>;

export async function* readJson(
  values: AsyncIterable<JsonValue>,
  name: string,
  { column, split }: Wishes,
): AsyncIterable<Found> {
  async function* allItems(): AsyncIterable<Item> {
    for await (const value of values) yield* findItems(value, { column, split });
  }
  await using items = await peek(allItems(), sampleSize);
  const mostly = (kind: Item['kind']): boolean => share(items.head, (item) => item.kind === kind) > 0.5;
  if (mostly('row')) return yield* readTable(asRows(items.all), { where: name, column });

  const records = items.head.filter((item) => item.kind === 'record');
  const foreign = records.filter(
    ({ fields }) => column !== undefined || !(fromOwnRecord(fields) ?? isInstruction(fields)),
  );
  let textNames: string[] = [];
  try {
    if (foreign.length > 0) textNames = chooseFields(foreign, name, column);
  } catch (error) {
    // A few odd records among the jokes are skipped one by one.
    if (!(error instanceof NoJokeColumn) || foreign.length > items.head.length / 2) throw error;
  }
  if (
    column !== undefined &&
    items.head.length > 0 &&
    records.length === 0 &&
    !items.head.some(({ at }) => at.includes(column))
  ) {
    throw new NoJokeColumn(`${name}: there is no field ${JSON.stringify(column)} that holds jokes.`);
  }

  async function* found(): AsyncIterable<Found> {
    for await (const item of items.all) {
      if (item.kind === 'text') yield item;
      else if (item.kind === 'record')
        yield readRecord(item.at, item.fields, textNames, column !== undefined);
      else yield* item.cells.map((text, index) => ({ at: `${item.at}[${index}]`, text }));
    }
  }
  yield* mostly('text') && split !== 'line' ? withTitles(found()) : found();
}

async function* asRows(items: AsyncIterable<Item>): AsyncIterable<Row> {
  for await (const item of items) {
    const cells =
      item.kind === 'row' ? item.cells : item.kind === 'text' ? [item.text] : Object.values(item.fields);
    yield { at: item.at, cells };
  }
}

function chooseFields(
  records: { at: string; fields: Fields }[],
  name: string,
  column: string | undefined,
): string[] {
  const names = [...new Set(records.flatMap(({ fields }) => Object.keys(fields)))];
  const rows = records.map(({ fields }) => names.map((field) => fields[field] ?? ''));
  // Records of several shapes each name their own joke.
  const named = records.map(({ fields }) => Object.keys(fields).filter(namesTheJoke));
  if (column === undefined && named.every(({ length }) => length === 1) && new Set(named.flat()).size > 1)
    return [];
  const where = [name, records[0]?.at].filter(Boolean).join(', ');
  return chooseColumns({ where, names, rows }, column).text.map((index) => names[index] ?? '');
}

function readRecord(at: string, fields: Fields, textNames: string[], asked: boolean): Found {
  const exported = !asked || textNames[0] === 'text' ? fromOwnRecord(fields) : undefined;
  if (exported) return { at, exported };
  if (!asked && isInstruction(fields)) return readInstruction(at, fields);
  const names = Object.keys(fields);
  const chosen = textNames.filter((name) => name in fields);
  const named = chosen.length > 0 || asked ? chosen : names.filter(namesTheJoke).slice(0, 1);
  const pair = ['setup', 'punchline'].flatMap(
    (role) => names.find((name) => roleOf(name) === role && fields[name]?.trim()) ?? [],
  );
  const whole = named.some((name) => fields[name]?.trim() && !pair.includes(name));
  const used = !asked && !whole && pair.length === 2 ? pair : named;
  if (used[0] === undefined)
    return { at: at || 'the record', reason: 'empty', detail: 'it has no field with a joke' };
  const withRole = (role: string): string | undefined =>
    fields[names.find((name) => !used.includes(name) && roleOf(name) === role) ?? ''];
  return {
    at: fieldAt(at, used[0]),
    text: used.map((name) => fields[name]).join('\n'),
    title: withRole('title'),
    rating: withRole('rating'),
  };
}
