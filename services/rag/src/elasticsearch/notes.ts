import { createHash } from 'node:crypto';
import { batchSize, byIds, hitsOf, type Signal } from './requests.ts';
import type { Texts } from './texts.ts';

/** A set of names that is kept beside the jokes. */
export class Notes {
  readonly #texts: Texts;
  readonly #kind: string;

  constructor(texts: Texts, kind: 'mark' | 'model' | 'adopted') {
    this.#texts = texts;
    this.#kind = kind;
  }

  /** A name that is there already becomes the latest. */
  add(names: readonly string[], signal: Signal): Promise<void> {
    return this.#texts.write(
      names.map((name) => [{ index: { _id: this.#idOf(name) } }, { note: this.#kind, name }]),
      signal,
    );
  }

  async missing(names: readonly string[], signal: Signal): Promise<string[]> {
    const { connection, alias } = this.#texts;
    const ids = names.map((name) => this.#idOf(name));
    const found = await byIds(connection, { index: alias, ids, _source: false }, signal);
    return names.filter((name) => !found.has(this.#idOf(name)));
  }

  /** In the order of the server's own writes, so no clocks are compared. */
  async latestFirst(signal: Signal): Promise<string[]> {
    const { connection, alias } = this.#texts;
    const request = {
      index: alias,
      query: { term: { note: this.#kind } },
      size: batchSize,
      seq_no_primary_term: true,
    };
    const hits = await hitsOf<{ name: string }>(connection, request, signal);
    return hits.toSorted((a, b) => Number(b._seq_no) - Number(a._seq_no)).map(({ _source }) => _source.name);
  }

  /** No imported joke's id has a slash. */
  #idOf(name: string): string {
    return `${this.#kind}/${createHash('sha256').update(name).digest('hex').slice(0, 32)}`;
  }
}
