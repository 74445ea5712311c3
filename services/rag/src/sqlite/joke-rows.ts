import type { CorpusJoke } from '@openmic/protocol';
import { bandsOf } from '../corpus/bands.ts';
import { blobOf, type Connection, type Row } from './connection.ts';

/**
 * Inside the database a joke goes by its number, which rises and is never used again. Consecutive numbers share a
 * shelf, whose revision tells every process when what it has derived from the shelf is stale.
 */
export const shelfSize = 1024;

export const jokeColumns = 'number, id, text, source, rating, title, topic, withheld';

export function jokeOf(row: Row): CorpusJoke {
  const optional = (name: string): string | undefined => (row[name] === null ? undefined : String(row[name]));
  return {
    id: String(row.id),
    text: String(row.text),
    source: String(row.source),
    rating: row.rating === null ? undefined : Number(row.rating),
    title: optional('title'),
    topic: optional('topic'),
    withheld: optional('withheld'),
  };
}

export function numberOf(sql: Connection, id: string): number | undefined {
  return sql.get('SELECT number FROM corpus_jokes WHERE id = ?', id)?.number as number | undefined;
}

export function insertJoke(sql: Connection, joke: CorpusJoke): void {
  if (numberOf(sql, joke.id) !== undefined) return;
  const { id, text, source, rating = null, title = null, topic = null, withheld = null } = joke;
  const row = sql.get(
    `INSERT INTO corpus_jokes (id, text, source, rating, title, topic, withheld, bands)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING number`,
    id,
    text,
    source,
    rating,
    title,
    topic,
    withheld,
    blobOf(Int32Array.from(bandsOf(text))),
  );
  touchShelf(sql, Number(row?.number), 0);
}

/** Gives the number that the joke had. */
export function deleteJoke(sql: Connection, id: string): number | undefined {
  const number = numberOf(sql, id);
  if (number === undefined) return undefined;
  sql.run('DELETE FROM corpus_jokes WHERE number = ?', number);
  touchShelf(sql, number, 1);
  return number;
}

function touchShelf(sql: Connection, number: number, removals: number): void {
  sql.run(
    `INSERT INTO corpus_shelves (shelf, revision, removals) VALUES (?1, 1, ?2)
     ON CONFLICT DO UPDATE SET revision = revision + 1, removals = removals + ?2, terms_version = NULL, lengths = NULL`,
    Math.floor(number / shelfSize),
    removals,
  );
}
