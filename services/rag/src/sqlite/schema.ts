import { OpenMicError } from '@openmic/errors';
import { asCorpusJoke } from '../starter-corpus.ts';
import { bufferOf, type Connection } from './connection.ts';
import { insertJoke } from './joke-rows.ts';
import { insertVectors } from './vector-blocks.ts';

/**
 * 1: the tables `jokes` and `vectors`, with no version.
 * 2: ratings, titles, topics, withholding, bands, postings, and vectors in blocks.
 */
const formatVersion = 2;

const tables = `
  CREATE TABLE corpus_format (version INTEGER NOT NULL) STRICT;
  INSERT INTO corpus_format VALUES (${formatVersion});
  CREATE TABLE corpus_marks (name TEXT PRIMARY KEY) STRICT;
  CREATE TABLE corpus_jokes (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    source TEXT NOT NULL,
    withheld TEXT,
    rating REAL,
    title TEXT,
    topic TEXT,
    bands BLOB NOT NULL,
    text TEXT NOT NULL
  ) STRICT;
  CREATE INDEX corpus_jokes_by_source ON corpus_jokes (source);
  CREATE INDEX corpus_jokes_withheld ON corpus_jokes (number) WHERE withheld IS NOT NULL;
  CREATE TABLE corpus_blocks (
    block INTEGER PRIMARY KEY AUTOINCREMENT,
    model TEXT NOT NULL,
    jokes INTEGER NOT NULL,
    dimensions INTEGER NOT NULL,
    numbers BLOB NOT NULL,
    vectors BLOB NOT NULL
  ) STRICT;
  CREATE INDEX corpus_blocks_by_model ON corpus_blocks (model, jokes);
  CREATE TABLE corpus_embedded (
    number INTEGER NOT NULL,
    model TEXT NOT NULL,
    block INTEGER NOT NULL,
    PRIMARY KEY (number, model)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE corpus_shelves (
    shelf INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,
    removals INTEGER NOT NULL,
    terms_version INTEGER,
    lengths BLOB
  ) STRICT;
  CREATE TABLE corpus_postings (place INTEGER PRIMARY KEY, postings BLOB NOT NULL) STRICT`;

/** Makes the tables, or migrates older ones, in one transaction. */
export function prepareSchema(sql: Connection): void {
  if (isCurrent(sql)) return;
  sql.writing(() => {
    if (isCurrent(sql)) return;
    sql.database.exec(tables);
    if (hasTable(sql, 'jokes') && hasTable(sql, 'vectors')) migrateFromFirst(sql);
  });
}

function isCurrent(sql: Connection): boolean {
  if (!hasTable(sql, 'corpus_format')) return false;
  const version = sql.get('SELECT version FROM corpus_format')?.version;
  if (version === formatVersion) return true;
  throw new OpenMicError(
    'corpus-too-new',
    `${sql.database.location() ?? 'The corpus'} has format ${String(version)}, and this OpenMic reads up to ${formatVersion}.`,
    { hint: 'Update OpenMic, or point OPENMIC_HOME at another folder.' },
  );
}

function hasTable(sql: Connection, name: string): boolean {
  return sql.get("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?", name) !== undefined;
}

function migrateFromFirst(sql: Connection): void {
  for (const { id, text, source } of sql.all('SELECT id, text, source FROM jokes ORDER BY rowid'))
    insertJoke(sql, asCorpusJoke({ id: String(id), text: String(text), source: String(source) }));
  // The first format let a model change its dimensions, and then no search of that model worked.
  const page = `
    SELECT joke_id, vector FROM vectors WHERE model = ?1 AND joke_id > ?2
    AND length(vector) = (SELECT length(vector) FROM vectors WHERE model = ?1 LIMIT 1)
    ORDER BY joke_id LIMIT 500`;
  for (const model of sql.all('SELECT DISTINCT model FROM vectors').map((row) => String(row.model))) {
    let rows = sql.all(page, model, '');
    while (rows.length > 0) {
      const entries = rows.map((row) => ({
        id: String(row.joke_id),
        vector: new Float32Array(bufferOf(row.vector)),
      }));
      insertVectors(sql, model, entries);
      rows = sql.all(page, model, String(entries.at(-1)?.id));
    }
  }
  sql.database.exec('DROP TABLE vectors; DROP TABLE jokes');
}
