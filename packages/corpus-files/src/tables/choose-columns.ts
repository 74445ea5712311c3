import { OpenMicError } from '@openmic/errors';
import { readNumber } from '../text/clean.ts';
import { mean, wordCount } from '../text/shape.ts';
import { plainName, type Role, roleOf } from './column-names.ts';

export interface Sample {
  /** The file, and the sheet or row, as messages show them. */
  where: string;
  /** Absent when there is no header. */
  names: readonly string[] | undefined;
  rows: readonly (readonly string[])[];
}

/** Positions from 0. */
export interface Columns {
  /** Two for a setup and its punchline. */
  text: number[];
  /** A setup and its punchline, for the rows that have no `text`. */
  pair: number[];
  title?: number | undefined;
  rating?: number | undefined;
}

interface Column {
  index: number;
  name: string;
  role: Role | undefined;
  values: string[];
  words: number;
}

/** An unnamed column holds the jokes only with this many words a cell, and this many times those of any other. */
const leastWords = 6;
const lead = 2.5;

export class NoJokeColumn extends OpenMicError {
  /** There are jokes, in one column or another. */
  readonly ambiguous: boolean;

  constructor(message: string, { ambiguous = false } = {}) {
    super('bad-input', message, { hint: 'Name the column with --column NAME or --column NUMBER.' });
    this.ambiguous = ambiguous;
  }
}

/** Throws, with a list of the columns, rather than guess between two. */
export function chooseColumns(sample: Sample, wanted: string | undefined): Columns {
  const columns = describe(sample);
  const text =
    wanted === undefined ? findText(columns, sample.where) : [findWanted(columns, wanted, sample.where)];
  const others = columns.filter((column) => !text.includes(column));
  const withRole = (role: Role): number | undefined => others.find((column) => column.role === role)?.index;
  return {
    text: text.map(({ index }) => index),
    pair:
      wanted === undefined ? [withRole('setup'), withRole('punchline')].flatMap((index) => index ?? []) : [],
    title: withRole('title') ?? others.find(({ name }) => plainName(name) === '题目')?.index,
    rating: sample.names ? withRole('rating') : guessRating(others),
  };
}

function describe({ names, rows }: Sample): Column[] {
  const length = Math.max(names?.length ?? 0, ...rows.map((row) => row.length));
  return Array.from({ length }, (_, index) => {
    const name = names?.[index]?.trim() ?? '';
    const values = rows.map((row) => row[index]?.trim() ?? '').filter(Boolean);
    // A column that is mostly empty, or says one thing over and over, counts for less.
    const weight = Math.min(1, (2 * new Set(values).size) / Math.max(1, rows.length));
    return {
      index,
      name,
      role: roleOf(name),
      values,
      words: Math.sqrt(weight) * mean(values.map(wordCount)),
    };
  }).filter(({ name, values }) => name !== '' || values.length > 0);
}

function findText(columns: Column[], where: string): Column[] {
  const ranked = columns.toSorted((a, b) => b.words - a.words);
  const having = (role: Role | undefined): Column[] => ranked.filter((column) => column.role === role);
  const most = ranked[0]?.words ?? 0;
  // A column called `joke` may hold the joke's number or its title.
  const named = [having('joke'), having('text')]
    .map((group) => group.filter(({ words }) => words >= Math.min(leastWords, most / lead)))
    .find(({ length }) => length > 0);
  const [setup] = having('setup');
  const [punchline] = having('punchline');
  if (!named && setup && punchline) return [setup, punchline];

  const unnamed = having(undefined).filter(({ words }) => words >= (columns.length === 1 ? 1 : leastWords));
  const [first, second] = named ?? (unnamed.length > 0 ? unnamed : [...having('joke'), ...having('text')]);
  if (!first) throw new NoJokeColumn(`${where}: no column holds jokes. The columns are ${list(columns)}.`);
  if (second && first.words < lead * second.words) {
    throw new NoJokeColumn(
      `${where}: the jokes could be in column ${label(first)} or ${label(second)}. The columns are ${list(columns)}.`,
      { ambiguous: true },
    );
  }
  return [first];
}

function findWanted(columns: Column[], wanted: string, where: string): Column {
  const found =
    columns.find(({ name }) => name === wanted) ??
    columns.find(({ name }) => name !== '' && plainName(name) === plainName(wanted)) ??
    columns.find(({ name }) => name.endsWith(`.${wanted}`)) ??
    columns.find(({ index }) => String(index + 1) === wanted);
  if (found) return found;
  throw new NoJokeColumn(
    `${where}: there is no column ${JSON.stringify(wanted)}. The columns are ${list(columns)}.`,
  );
}

/** With no header, a rating is the only column of numbers up to 10 that is neither a counter nor a flag. */
function guessRating(columns: Column[]): number | undefined {
  const [only, another] = columns.filter(({ values }) => {
    const numbers = values.flatMap((value) => readNumber(value) ?? []);
    const counts = numbers.every((number, index) => index === 0 || number === (numbers[index - 1] ?? 0) + 1);
    const inRange = numbers.filter((number) => number >= 0 && number <= 10);
    const repeats = new Set(inRange).size < inRange.length || inRange.length <= 5;
    return inRange.length >= 0.8 * values.length && !counts && repeats && Math.max(...inRange) > 1;
  });
  return another ? undefined : only?.index;
}

function label({ index, name, values }: Column): string {
  return `${index + 1} (${name === '' ? JSON.stringify(`${values[0]?.slice(0, 12)}…`) : JSON.stringify(name.slice(0, 40))})`;
}

function list(columns: Column[]): string {
  return columns.slice(0, 30).map(label).join(', ') || 'empty';
}
