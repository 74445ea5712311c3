export type { ReadOptions } from './options.ts';
export { readCollection } from './read-collection.ts';
export type { CorpusRecord, Joke, Place, SkipReason } from './record.ts';
export { exportFormats, writeCollection } from './write-collection.ts';
export type { ExportFormat } from './write-collection.ts';
