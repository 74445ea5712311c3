import type { Connection } from './connection.ts';
import { numberOf } from './joke-rows.ts';

/** Collects the best of many scores without sorting them all. */
export class BestJokes {
  readonly #sql: Connection;
  readonly #count: number;
  readonly #excluded: Set<number | undefined>;
  #kept: { number: number; score: number }[] = [];
  #trimAt: number;
  #floor = -Infinity;

  constructor(sql: Connection, count: number, excludedIds: readonly string[]) {
    this.#sql = sql;
    this.#count = count;
    this.#trimAt = 2 * count;
    this.#excluded = new Set(excludedIds.map((id) => numberOf(sql, id)));
  }

  offer(number: number, score: number): void {
    if (score < this.#floor || this.#excluded.has(number)) return;
    if (this.#kept.push({ number, score }) > this.#trimAt) this.#trim();
  }

  /** Best first, and ties in the order of their ids. */
  take(): { jokeId: string; text: string; score: number }[] {
    this.#trim();
    const read = (column: string, number: number): string =>
      String(this.#sql.get(`SELECT ${column} FROM corpus_jokes WHERE number = ?`, number)?.[column]);
    return this.#kept
      .map((kept) => ({ ...kept, jokeId: read('id', kept.number) }))
      .sort((a, b) => b.score - a.score || a.jokeId.localeCompare(b.jokeId))
      .slice(0, this.#count)
      .map(({ jokeId, number, score }) => ({ jokeId, text: read('text', number), score }));
  }

  /** All that tie with the last are kept, because their ids decide. */
  #trim(): void {
    this.#kept.sort((a, b) => b.score - a.score);
    this.#floor = this.#count > 0 ? (this.#kept[this.#count - 1]?.score ?? -Infinity) : Infinity;
    this.#kept = this.#kept.filter(({ score }) => score >= this.#floor);
    this.#trimAt = 2 * Math.max(this.#count, this.#kept.length);
  }
}
