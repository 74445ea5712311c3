import { bufferOf, type Connection } from './connection.ts';

const mostPerBand = 16;

/**
 * Which jokes have which band. As a table on disk, each batch would rewrite most of its pages, so it is a hash table
 * in memory, of about 500 bytes a joke, that catches up with the database at each use.
 */
export class BandTable {
  readonly #sql: Connection;
  /** Open addressing: pairs of a band and a joke's number, which is 0 in a free slot. */
  #slots = new Int32Array(2 * 1024);
  #used = 0;
  #lastNumber = 0;
  #removals = 0;

  constructor(sql: Connection) {
    this.#sql = sql;
  }

  catchUp(): void {
    const removals = Number(
      this.#sql.get('SELECT total(removals) AS removals FROM corpus_shelves')?.removals,
    );
    if (removals !== this.#removals) {
      this.#slots.fill(0);
      [this.#used, this.#lastNumber, this.#removals] = [0, 0, removals];
    }
    const page = 'SELECT number, bands FROM corpus_jokes WHERE number > ? ORDER BY number LIMIT 2000';
    for (let rows; (rows = this.#sql.all(page, this.#lastNumber)).length > 0;) {
      for (const row of rows) {
        this.#lastNumber = Number(row.number);
        for (const band of new Int32Array(bufferOf(row.bands))) this.#add(band, this.#lastNumber);
      }
    }
  }

  /** The numbers of the jokes that share the most bands, the earlier first among equals. */
  find(bands: readonly number[], count: number): number[] {
    const slots = this.#slots;
    const mask = slots.length - 2;
    const shared = new Map<number, number>();
    for (const band of bands) {
      for (let at = band & mask, number; (number = slots[at + 1]); at = (at + 2) & mask)
        if (slots[at] === band) shared.set(number, (shared.get(number) ?? 0) + 1);
    }
    return [...shared]
      .sort((a, b) => b[1] - a[1] || a[0] - b[0])
      .slice(0, count)
      .map(([number]) => number);
  }

  #add(band: number, number: number): void {
    if (this.#used > 0.4 * this.#slots.length) this.#grow();
    const slots = this.#slots;
    const mask = slots.length - 2;
    let at = band & mask;
    for (let same = 0; slots[at + 1] !== 0; at = (at + 2) & mask)
      if (slots[at] === band && ++same === mostPerBand) return;
    slots[at] = band;
    slots[at + 1] = number;
    this.#used++;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    this.#used = 0;
    for (let at = 0; at < old.length; at += 2) if (old[at + 1]) this.#add(old[at] ?? 0, old[at + 1] ?? 0);
  }
}
