import { OpenMicError } from '@openmic/errors';
import type { BestJokes } from './best-jokes.ts';
import { blobOf, bufferOf, type Connection } from './connection.ts';

/** The vectors of one write, end to end. A block never changes: a removal replaces it with another. */
interface Block {
  numbers: Int32Array;
  vectors: Float32Array;
}

type Entry = { number: number; vector: Float32Array };

const mostPerBlock = 500;

export function insertVectors(
  sql: Connection,
  model: string,
  entries: readonly { id: string; vector: Float32Array }[],
): void {
  const dimensions = dimensionsOf(sql, model) ?? entries[0]?.vector.length;
  const fresh = new Map<number, Entry>();
  for (const { id, vector } of entries) {
    assertFits(model, dimensions, vector);
    const number = sql.get(
      `SELECT number FROM corpus_jokes AS joke WHERE id = ? AND withheld IS NULL
       AND NOT EXISTS (SELECT 1 FROM corpus_embedded WHERE number = joke.number AND model = ?)`,
      id,
      model,
    )?.number;
    if (typeof number === 'number' && !fresh.has(number)) fresh.set(number, { number, vector });
  }
  const all = [...fresh.values()];
  while (all.length > 0) writeBlock(sql, model, all.splice(0, mostPerBlock));
}

export function deleteVectors(sql: Connection, numbers: readonly number[]): void {
  const gone = new Set(numbers);
  const rows = numbers.flatMap((number) =>
    sql.all('DELETE FROM corpus_embedded WHERE number = ? RETURNING block, model', number),
  );
  for (const [key, model] of new Map(rows.map((row) => [Number(row.block), String(row.model)]))) {
    const block = readBlock(sql, key);
    const dimensions = block.vectors.length / block.numbers.length;
    const left = Array.from(block.numbers, (number, at) => ({
      number,
      vector: block.vectors.subarray(at * dimensions, (at + 1) * dimensions),
    })).filter(({ number }) => !gone.has(number));
    sql.run('DELETE FROM corpus_blocks WHERE block = ?', key);
    writeBlock(sql, model, left);
  }
}

/** Exact cosine. One model's blocks stay in memory, and each search reads only those that are new. */
export class VectorSearch {
  readonly #sql: Connection;
  #blocks = new Map<number, Block>();

  constructor(sql: Connection) {
    this.#sql = sql;
  }

  score(model: string, query: Float32Array, best: BestJokes): void {
    const sql = this.#sql;
    assertFits(model, dimensionsOf(sql, model), query);
    const keys = sql
      .all('SELECT block FROM corpus_blocks WHERE model = ?', model)
      .map((row) => Number(row.block));
    this.#blocks = new Map(
      keys.sort((a, b) => a - b).map((key) => [key, this.#blocks.get(key) ?? readBlock(sql, key)]),
    );
    for (const block of this.#blocks.values()) scoreBlock(block, query, best);
  }
}

/** Four vectors at a time: their sums do not wait for each other, and each value of the query is read once. */
function scoreBlock({ numbers, vectors }: Block, query: Float32Array, best: BestJokes): void {
  const { length } = query;
  const last = numbers.length - 1;
  for (let at = 0; at <= last; at += 4) {
    const first = at * length;
    const second = Math.min(at + 1, last) * length;
    const third = Math.min(at + 2, last) * length;
    const fourth = Math.min(at + 3, last) * length;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let axis = 0; axis < length; axis++) {
      const value = query[axis] ?? 0;
      a += value * (vectors[first + axis] ?? 0);
      b += value * (vectors[second + axis] ?? 0);
      c += value * (vectors[third + axis] ?? 0);
      d += value * (vectors[fourth + axis] ?? 0);
    }
    best.offer(numbers[at] ?? 0, a);
    if (at + 1 <= last) best.offer(numbers[at + 1] ?? 0, b);
    if (at + 2 <= last) best.offer(numbers[at + 2] ?? 0, c);
    if (at + 3 <= last) best.offer(numbers[at + 3] ?? 0, d);
  }
}

function readBlock(sql: Connection, key: number): Block {
  const row = sql.get('SELECT numbers, vectors FROM corpus_blocks WHERE block = ?', key);
  return {
    numbers: new Int32Array(bufferOf(row?.numbers)),
    vectors: new Float32Array(bufferOf(row?.vectors)),
  };
}

function writeBlock(sql: Connection, model: string, entries: Entry[]): void {
  if (!entries[0]) return;
  const dimensions = entries[0].vector.length;
  const vectors = new Float32Array(entries.length * dimensions);
  for (const [at, { vector }] of entries.entries()) vectors.set(vector, at * dimensions);
  const numbers = Int32Array.from(entries, ({ number }) => number);
  const row = sql.get(
    'INSERT INTO corpus_blocks (model, jokes, dimensions, numbers, vectors) VALUES (?, ?, ?, ?, ?) RETURNING block',
    model,
    entries.length,
    dimensions,
    blobOf(numbers),
    blobOf(vectors),
  );
  for (const number of numbers)
    sql.run('INSERT OR REPLACE INTO corpus_embedded VALUES (?, ?, ?)', number, model, Number(row?.block));
}

function dimensionsOf(sql: Connection, model: string): number | undefined {
  const row = sql.get('SELECT dimensions FROM corpus_blocks WHERE model = ? LIMIT 1', model);
  return row && Number(row.dimensions);
}

function assertFits(model: string, dimensions: number | undefined, { length }: Float32Array): void {
  if (dimensions === undefined || length === dimensions) return;
  const message = `The index holds ${dimensions} dimensions for ${model}, which now gives ${length}.`;
  throw new OpenMicError('index-mismatch', message, {
    hint: 'Give the new embedding model a name of its own.',
  });
}
