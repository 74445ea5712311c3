import { DatabaseSync, type StatementSync } from 'node:sqlite';
import type { CorpusRecord, Place } from '@openmic/corpus-files';
import type { CorpusJoke, JokeFate } from '@openmic/protocol';
import { batchLength, corpusLimits, cutLabel } from '@openmic/rag';

export interface Batch {
  jokes: CorpusJoke[];
  settle: (fates: JokeFate[]) => void;
}

export type Imported = CorpusJoke & Place;
export type Skipped = Place & {
  reason: string;
  detail?: string | undefined;
  duplicateOf?: string | undefined;
};

/**
 * Every record of an import and what became of it. It is a temporary database, which stays out of memory and which
 * the system removes even after `kill -9`.
 */
export class Ledger implements Disposable {
  readonly #database = new DatabaseSync('');
  readonly #insert: StatementSync;
  readonly #settle: StatementSync;
  records = 0;
  /** The records that the corpus is to be asked about. */
  offered = 0;
  /** Of the jokes that were imported. */
  readonly sources = new Set<string>();

  constructor() {
    this.#database.exec(`
      PRAGMA journal_mode = OFF;
      CREATE TABLE records (number INTEGER PRIMARY KEY, file TEXT, at TEXT, detail TEXT, joke TEXT);
      CREATE TABLE fates (number INTEGER PRIMARY KEY, skipped TEXT, id TEXT, withheld TEXT);
      BEGIN`);
    this.#insert = this.#database.prepare('INSERT INTO records VALUES (?, ?, ?, ?, ?)');
    this.#settle = this.#database.prepare('INSERT INTO fates VALUES (?, ?, ?, ?)');
  }

  add(record: CorpusRecord): void {
    if (record.kind === 'skipped') return this.#skip(record.place, record.reason, record.detail);
    const { place, id = '', text, source, rating, title, topic } = record;
    // The corpus would say the same, but such a joke may not fit in a request.
    if (text.length > corpusLimits.jokeCharacters)
      return this.#skip(
        place,
        'too-long',
        `${text.length} characters; the most is ${corpusLimits.jokeCharacters}`,
      );
    const joke: CorpusJoke = {
      id: cutLabel(id),
      text: text.toWellFormed(),
      source: cutLabel(source),
      rating: Number.isFinite(rating) ? rating : undefined,
      title: title && cutLabel(title),
      topic: topic && cutLabel(topic),
    };
    this.#insert.run(++this.records, place.file, place.at, null, JSON.stringify(joke));
    this.offered++;
  }

  *batches(): Generator<Batch> {
    const next = this.#database.prepare(
      'SELECT number, joke FROM records WHERE number > ? AND joke IS NOT NULL ORDER BY number LIMIT ?',
    );
    let rows = next.all(0, corpusLimits.batchJokes);
    while (rows.length > 0) {
      const numbers = rows.map(({ number }) => Number(number));
      const read = rows.map(({ joke }): CorpusJoke => JSON.parse(String(joke)));
      const jokes = read.slice(0, batchLength(read));
      yield {
        jokes,
        settle: (fates) => {
          for (const [at, { skipped = null, id, withheld = null }] of fates.entries()) {
            this.#settle.run(numbers[at] ?? null, skipped, id, withheld);
            if (!skipped) this.sources.add(jokes[at]?.source ?? '');
          }
        },
      };
      rows = next.all(numbers[jokes.length - 1] ?? null, corpusLimits.batchJokes);
    }
  }

  counts(): { imported: number; withheld: number; skippedByReason: Record<string, number> } {
    const rows = this.#database
      .prepare(
        'SELECT skipped, count(*) AS n, count(withheld) AS withheld FROM fates GROUP BY 1 ORDER BY 2 DESC, 1',
      )
      .all();
    const imported = rows.find(({ skipped }) => skipped === null);
    return {
      imported: Number(imported?.n ?? 0),
      withheld: Number(imported?.withheld ?? 0),
      skippedByReason: Object.fromEntries(
        rows.filter((row) => row !== imported).map(({ skipped, n }) => [String(skipped), Number(n)]),
      ),
    };
  }

  *imported(): Generator<Imported> {
    for (const { joke, id, withheld, file, at } of this.#settled('skipped IS NULL'))
      yield { ...JSON.parse(String(joke)), id, withheld: withheld ?? undefined, file, at };
  }

  *skipped(): Generator<Skipped> {
    for (const { file, at, skipped, detail, id } of this.#settled('skipped IS NOT NULL')) {
      const reason = String(skipped);
      yield {
        file: String(file),
        at: String(at),
        reason,
        detail: typeof detail === 'string' ? detail : undefined,
        duplicateOf: reason.endsWith('duplicate') ? String(id) : undefined,
      };
    }
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }

  #skip({ file, at }: Place, reason: string, detail: string | undefined): void {
    this.#insert.run(++this.records, file, at, detail ?? null, null);
    this.#settle.run(this.records, reason, null, null);
  }

  *#settled(where: string): Generator<Record<string, unknown>> {
    const next = this.#database.prepare(
      `SELECT * FROM fates JOIN records USING (number) WHERE number > ? AND ${where} ORDER BY number LIMIT 200`,
    );
    for (let rows = next.all(0); rows.length > 0; rows = next.all(Number(rows.at(-1)?.number))) yield* rows;
  }
}
